package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Creation;
import dev.wordyard.core.Digest;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.MoveKey;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An API Gateway event, parsed, with the caller that its token names. */
public final class Request {

    private static final int MAX_KEY_LENGTH = 200;

    private final APIGatewayV2HTTPEvent event;
    private final Caller caller;
    private final Map<String, String> pathValues;
    private final Map<String, String> headers;
    private @Nullable Fields body;

    Request(APIGatewayV2HTTPEvent event, Map<String, String> pathValues, Caller caller) {
        this.event = event;
        this.caller = caller;
        this.pathValues = pathValues;
        this.headers = headersOf(event);
    }

    /** API Gateway lowercases the names and {@code sam local} does not, so they are found in any case. */
    static Map<String, String> headersOf(APIGatewayV2HTTPEvent event) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(Objects.requireNonNullElse(event.getHeaders(), Map.of()));
        return headers;
    }

    public Caller caller() {
        return caller;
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
        return Fields.of(given);
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }

    /** The address that connected to API Gateway, which is CloudFront's for a visitor of the site. */
    String peerAddress() {
        return Objects.requireNonNullElse(event.getRequestContext().getHttp().getSourceIp(), "");
    }

    /** The JSON object in the body. No body reads as an empty one. */
    public Fields body() {
        if (body == null) {
            String text = bodyText();
            String unmarked = text.startsWith("\uFEFF") ? text.substring(1) : text;
            body = Fields.parse(unmarked.isBlank() ? "{}" : unmarked);
        }
        return body;
    }

    /** Whether the body holds any of these texts, without parsing it. */
    boolean mentions(String... texts) {
        return Stream.of(texts).anyMatch(bodyText()::contains);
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
            throw new Refusal(ErrorCode.INVALID_JSON, "The body is not UTF-8 text.");
        }
    }

    int bodyBytes() {
        String sent = Objects.requireNonNullElse(event.getBody(), "");
        int padding = sent.endsWith("==") ? 2 : sent.endsWith("=") ? 1 : 0;
        return event.getIsBase64Encoded()
                ? sent.length() / 4 * 3 - padding
                : sent.getBytes(StandardCharsets.UTF_8).length;
    }

    /** How this request is recognised when it comes again, if it makes something. */
    public Creation creation() {
        return idempotencyKey()
                .flatMap(key -> caller.player().map(player -> Creation.keyed(player, key, fingerprint())))
                .orElseGet(Creation::unkeyed);
    }

    /** How this request is recognised when it comes again, if it is a move. */
    public MoveKey moveKey() {
        return MoveKey.of(idempotencyKey(), fingerprint());
    }

    private Optional<String> idempotencyKey() {
        return header("Idempotency-Key").map(key -> new Field("Idempotency-Key", key).line(MAX_KEY_LENGTH));
    }

    /** The same for two requests that ask the same of the same address. */
    private Digest fingerprint() {
        return Digest.of(event.getRawPath(), body().toString());
    }
}
