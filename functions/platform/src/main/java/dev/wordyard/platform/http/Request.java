package dev.wordyard.platform.http;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.platform.runtime.Digest;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An API Gateway event that was matched to a route. */
public final class Request {
    private static final String BEARER = "Bearer ";
    private static final int MAX_KEY_LENGTH = 200;

    private final APIGatewayV2HTTPEvent event;
    private final Route route;
    private final Map<String, String> pathValues;
    private final Map<String, String> headers;
    private @Nullable Fields body;

    Request(APIGatewayV2HTTPEvent event, Route route, Map<String, String> pathValues) {
        this.event = event;
        this.route = route;
        this.pathValues = pathValues;
        this.headers = headersOf(event);
    }

    /** API Gateway lowercases the names and {@code sam local} does not, so they are found in any case. */
    static Map<String, String> headersOf(APIGatewayV2HTTPEvent event) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(Objects.requireNonNullElse(event.getHeaders(), Map.of()));
        return headers;
    }

    public Route route() {
        return route;
    }

    /** The part of the path that stands for {@code {name}} in the route. */
    public String path(String name) {
        return Objects.requireNonNull(pathValues.get(name), name);
    }

    /** The query's parameters, all of them text. An empty one counts as left out. */
    public Fields query() {
        Map<String, String> given =
                new TreeMap<>(Objects.requireNonNullElse(event.getQueryStringParameters(), Map.of()));
        given.values().removeIf(String::isEmpty);
        return new Fields("", given);
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** The address that connected to API Gateway, which is CloudFront's for a visitor of the site. */
    public String peerAddress() {
        return Objects.requireNonNullElse(event.getRequestContext().getHttp().getSourceIp(), "");
    }

    /** The JSON object in the body. No body reads as an empty one. */
    public Fields body() {
        if (body == null) {
            String text = bodyText();
            String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
            body = Json.read(unmarked.isBlank() ? "{}" : unmarked);
        }
        return body;
    }

    private String bodyText() {
        String sent = Objects.requireNonNullElse(event.getBody(), "");
        if (!event.getIsBase64Encoded()) {
            return sent;
        }
        try {
            ByteBuffer bytes = ByteBuffer.wrap(Base64.getDecoder().decode(sent));
            return StandardCharsets.UTF_8.newDecoder().decode(bytes).toString();
        } catch (CharacterCodingException | IllegalArgumentException notText) {
            throw ApiException.badRequest("invalid_json", "The body is not UTF-8 text.");
        }
    }

    /** Refuses an oversized body before anything parses it, and a token that is not ours even where none is needed. */
    public void checkSizeAndToken() {
        header("Authorization").ifPresent(Request::playerIn);
        String sent = Objects.requireNonNullElse(event.getBody(), "");
        int padding = sent.endsWith("==") ? 2 : sent.endsWith("=") ? 1 : 0;
        int bytes = event.getIsBase64Encoded()
                ? sent.length() / 4 * 3 - padding
                : sent.getBytes(StandardCharsets.UTF_8).length;
        if (bytes > route.maxBodyBytes()) {
            throw ApiException.tooLarge(
                    "body_too_large", "The body may be at most " + route.maxBodyBytes() / 1024 + " KB.");
        }
    }

    /** The player whose token came with the request, if one did. */
    public Optional<PlayerId> player() {
        return header("Authorization").map(Request::playerIn);
    }

    private static PlayerId playerIn(String authorization) {
        boolean bearer = authorization.regionMatches(true, 0, BEARER, 0, BEARER.length());
        return PlayerTokens.playerOf(
                        bearer ? authorization.substring(BEARER.length()).strip() : "")
                .orElseThrow(() ->
                        ApiException.unauthorized("invalid_token", "That is not a token from POST /api/players."));
    }

    public PlayerId requirePlayer() {
        return player().orElseThrow(() ->
                ApiException.unauthorized("token_required", "This needs a token from POST /api/players."));
    }

    /** Refuses everyone but the owner of a thing, such as a "game". */
    public void requireOwner(PlayerId owner, String thing) {
        if (!requirePlayer().equals(owner)) {
            throw ApiException.forbidden(thing);
        }
    }

    public Optional<String> idempotencyKey() {
        return header("Idempotency-Key").map(key -> new Field("Idempotency-Key", key).line(MAX_KEY_LENGTH));
    }

    /** The same for two requests that ask the same of the same address. */
    public Digest fingerprint() {
        return Digest.of(event.getRawPath(), body().toString());
    }
}
