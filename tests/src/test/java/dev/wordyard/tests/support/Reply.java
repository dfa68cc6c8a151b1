package dev.wordyard.tests.support;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;

/** What the API answered. */
public record Reply(HttpResponse<byte[]> response) {
    static final ObjectMapper MAPPER = new ObjectMapper();

    public static JsonNode parse(String json) {
        try {
            return MAPPER.readTree(json);
        } catch (JsonProcessingException malformed) {
            throw new AssertionError("Not JSON: " + json, malformed);
        }
    }

    public int status() {
        return response.statusCode();
    }

    public String header(String name) {
        return response.headers().firstValue(name).orElse("");
    }

    public byte[] bytes() {
        return response.body();
    }

    public String text() {
        return new String(bytes(), StandardCharsets.UTF_8);
    }

    /** Asserts a 200, and gives its JSON. */
    public JsonNode ok() {
        assertThat(status()).as("%s: %s", response.request(), text()).isEqualTo(200);
        return parse(text());
    }

    /** Asserts this refusal, and gives its sentence. */
    public String refused(int status, String code) {
        assertThat(status() + " " + parse(text()).path("code").asText())
                .as("%s: %s", response.request(), text())
                .isEqualTo(status + " " + code);
        return parse(text()).get("error").asText();
    }
}
