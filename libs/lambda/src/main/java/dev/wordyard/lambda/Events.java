package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent.RequestContext;
import dev.wordyard.core.Entropy;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.Map;

/** Makes the event that API Gateway would make of an HTTP request (payload 2.0), for priming and the local server. */
public final class Events {
    private Events() {}

    public static APIGatewayV2HTTPEvent of(
            String method, String pathAndQuery, Map<String, String> headers, byte[] body, String sourceIp) {
        String[] target = pathAndQuery.split("\\?", 2);
        String query = target.length > 1 ? target[1] : "";
        RequestContext.Http http = RequestContext.Http.builder()
                .withMethod(method)
                .withPath(target[0])
                .withProtocol("HTTP/1.1")
                .withSourceIp(sourceIp)
                .build();
        APIGatewayV2HTTPEvent event = APIGatewayV2HTTPEvent.builder()
                .withVersion("2.0")
                .withRawPath(target[0])
                .withRawQueryString(query)
                .withQueryStringParameters(query.isEmpty() ? null : parameters(query))
                .withHeaders(headers)
                .withRequestContext(RequestContext.builder()
                        .withStage("$default")
                        .withRequestId(Entropy.id())
                        .withHttp(http)
                        .build())
                .build();
        if (body.length > 0) {
            setBody(event, body);
        }
        return event;
    }

    private static void setBody(APIGatewayV2HTTPEvent event, byte[] body) {
        try {
            event.setBody(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(body))
                    .toString());
        } catch (CharacterCodingException binary) {
            event.setBody(Base64.getEncoder().encodeToString(body));
            event.setIsBase64Encoded(true);
        }
    }

    private static Map<String, String> parameters(String query) {
        Map<String, String> parameters = new HashMap<>();
        for (String pair : query.split("&", -1)) {
            String[] parts = pair.split("=", 2);
            parameters.merge(
                    decode(parts[0]), parts.length > 1 ? decode(parts[1]) : "", (first, next) -> first + "," + next);
        }
        return parameters;
    }

    private static String decode(String text) {
        return URLDecoder.decode(text, StandardCharsets.UTF_8);
    }
}
