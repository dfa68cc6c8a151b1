package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.core.Limits;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.util.Base64;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A save never erases one that it has not seen, and is never refused for how its JSON is written. */
class ListSavingApiTest {
    private final Api teacher = Stack.shared().newPlayer();
    private final String path = "/api/lists/" + teacher.saveList("Farm", List.of(Map.of("term", "cow")));

    private Reply put(String term, Map<String, ?> more) {
        Map<String, Object> body = new HashMap<>(more);
        body.putAll(Map.of("name", "Farm", "entries", List.of(Map.of("term", term))));
        return teacher.send("PUT", path, body);
    }

    private static List<String> terms(int count) {
        return IntStream.range(0, count).mapToObj(number -> "cow" + number).toList();
    }

    @Test
    void refusesAnOlderRevisionButNotARepeatOrASaveWithoutOne() {
        Map<String, JsonNode> read = Map.of("revision", teacher.get(path).get("revision"));
        JsonNode saved = put("hen", read).ok();

        put("pig", read).refused(409, "stale_revision");
        assertThat(put("hen", read).ok()).isEqualTo(saved).isEqualTo(teacher.get(path));
        assertThat(put("pig", Map.of()).ok().get("revision").asInt()).isEqualTo(3);
    }

    @Test
    void acceptsOneOfTheSavesThatRaceFromOneRevision() {
        assertThat(Crowd.each(terms(6), term -> put(term, Map.of("revision", 1)).status()))
                .containsExactlyInAnyOrder(200, 409, 409, 409, 409, 409);
    }

    @Test
    void acceptsEverySaveThatRacesWithoutARevision() {
        assertThat(Crowd.each(
                        terms(12),
                        term -> put(term, Map.of()).ok().get("revision").asInt()))
                .doesNotHaveDuplicates();
        assertThat(teacher.get(path).get("revision").asInt()).isEqualTo(13);
    }

    @Test
    void takesTheLongestListWithEveryCharacterEscaped() {
        String emoji = "\\ud83d\\udc04";
        String entry = "{\"term\": \"%s\", \"definition\": \"%s\"}".formatted("\\u044f".repeat(40), emoji.repeat(500));
        String list = "{\"name\": \"Farm\", \"entries\": [" + String.join(", ", Collections.nCopies(500, entry)) + "]}";

        assertThat(teacher.send("PUT", path, list).ok().get("entryCount").asInt())
                .isEqualTo(500);
    }

    @Test
    void readsTheLargestFileInWrappedBase64() {
        byte[] file = new byte[Limits.FILE_BYTES];
        String wrapped = Base64.getMimeEncoder(64, new byte[] {'\r', '\n'}).encodeToString(file);

        Reply reply =
                teacher.send("POST", "/api/lists/parse", Map.of("fileName", "zeros.txt", "contentBase64", wrapped));

        assertThat(reply.status())
                .as("refused for its content, not its size: %s", reply.text())
                .isEqualTo(422);
    }
}
