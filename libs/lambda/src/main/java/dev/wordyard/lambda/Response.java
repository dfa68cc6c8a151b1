package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A reply on its way to API Gateway. */
public record Response(int status, Map<String, String> headers, String body, boolean base64) {
    public static Response json(JsonRecord view) {
        return json(200, view);
    }

    public static Response json(List<? extends JsonRecord> views) {
        return json(200, views);
    }

    public static Response jsonRows(List<? extends List<? extends JsonRecord>> rows) {
        return json(200, rows);
    }

    /** The reply to a deletion, which names what is gone. */
    public static Response deleted(String id) {
        return json(new Deleted(id));
    }

    private record Deleted(String id) implements JsonRecord {}

    static Response json(int status, Object value) {
        return new Response(
                status, Map.of("Content-Type", "application/json; charset=utf-8"), Json.write(value), false);
    }

    public static Response noContent() {
        return new Response(204, Map.of(), "", false);
    }

    /** A download. The name may be a user's own text. */
    public static Response file(byte[] content, String contentType, String fileName) {
        String name = fileName.replaceAll("[\\p{Cc}\\p{Cf}/\\\\:*?\"<>|]", "_");
        String disposition = "attachment; filename=\"" + name.replaceAll("[^\\w. -]", "_") + "\"; filename*=UTF-8''"
                + URLEncoder.encode(name, StandardCharsets.UTF_8).replace("+", "%20");
        Map<String, String> headers = Map.of("Content-Type", contentType, "Content-Disposition", disposition);
        return new Response(200, headers, Base64.getEncoder().encodeToString(content), true);
    }

    public Response withHeaders(Map<String, String> more) {
        Map<String, String> all = new HashMap<>(headers);
        all.putAll(more);
        return new Response(status, all, body, base64);
    }

    public APIGatewayV2HTTPResponse toEvent() {
        Map<String, String> all = new HashMap<>(headers);
        all.putIfAbsent("Cache-Control", "no-store");
        all.put("X-Content-Type-Options", "nosniff");
        APIGatewayV2HTTPResponse event = new APIGatewayV2HTTPResponse();
        event.setStatusCode(status);
        event.setHeaders(all);
        event.setBody(body);
        event.setIsBase64Encoded(base64);
        return event;
    }
}
