package dev.wordyard.terms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A configured model as a player meets it, through the real functions and their policies. */
class ModelApiTest extends ModelFixture {
    @Test
    void repliesSayWhoFoundTheTermsAndNeverHoldTheKey() {
        variables.keySet().removeIf(name -> !name.startsWith("MODEL_"));
        try (Stack stack = Stack.with(variables)) {
            stack.clock().advance(Duration.between(stack.clock().instant(), clock.instant()));
            stack.functions().forEach(ApiFunction::prime);
            assertThat(service.calls()).isEmpty();
            Api player = stack.newPlayer();
            String id = player.post("/api/documents", Map.of("name", "Rivers", "text", CHAPTER))
                    .get("id")
                    .asText();
            String terms = "/api/documents/" + id + "/terms";
            Map<String, Object> game = Map.of("documentId", id, "termCount", 3);

            service.willReply(goodCompletion());
            assertThat(player.post(terms, Map.of("count", 3)).toString()).contains("\"source\":\"model\"");
            assertThat(player.post("/api/hangman", game).toString()).contains("A bend in a stream");

            service.willReply(StandIn.json(401, Map.of("error", "Wrong key " + KEY)));
            assertThat(player.post(terms, Map.of("count", 3)).toString())
                    .contains("\"source\":\"builtin\"", "\"fallback\":\"unavailable\"")
                    .doesNotContain(KEY);
            assertThat(player.post("/api/hangman", game).toString())
                    .contains("model_unavailable")
                    .doesNotContain(KEY);
            log.addAll(stack.log());
        }
    }
}
