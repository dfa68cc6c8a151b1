package dev.wordyard.tests.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseProxy.Fault;
import dev.wordyard.tests.support.Stack;
import java.nio.charset.Charset;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class LibraryApiTest {
    private static final Map<String, Object> TIDES = list("Tides", "ebb", "spring tide", "flood");
    private static final String CHAPTER = """
            A **spring tide** is the strongest tide of the month, when the Sun and the Moon pull in one line.

            The weakest tide, which comes a week later, is called a **neap tide**.""";

    private final Stack stack = Stack.shared();
    private final Api owner = stack.newPlayer();

    private static Map<String, Object> list(String name, String... terms) {
        return Map.of(
                "name",
                name,
                "entries",
                List.of(terms).stream()
                        .map(term -> Map.of("term", term, "definition", "A clue"))
                        .toList());
    }

    private static Map<String, String> file(String name, byte[] content) {
        return Map.of(
                "name",
                name,
                "fileName",
                name,
                "contentBase64",
                Base64.getEncoder().encodeToString(content));
    }

    private static String pathOf(String collection, JsonNode created) {
        return "/api/" + collection + "/" + created.get("id").asText();
    }

    @Test
    void readsAFileWithoutATokenAndSaysWhatItSkipped() {
        byte[] csv = "Слово;Значение\r\nотлив;Море уходит\r\n".getBytes(Charset.forName("windows-1251"));

        JsonNode read = stack.api().post("/api/lists/parse", file("море.csv", csv));

        assertThat(read.get("entries")).hasToString("[{\"term\":\"отлив\",\"definition\":\"Море уходит\"}]");
        assertThat(read.findValuesAsText("code")).containsExactly("encoding_guessed", "header_skipped");
        assertThat(read.at("/notes/1/row").asInt()).isEqualTo(1);
        assertThat(read.at("/warnings/1")).isEqualTo(read.at("/notes/1/message"));
    }

    @Test
    void namesWhatIsWrongWithAnUpload() {
        for (String path : List.of("/api/lists/parse", "/api/documents")) {
            owner.send("POST", path, Map.of("name", "a")).refused(400, "missing_field");
            owner.send("POST", path, Map.of("name", "a", "contentBase64", "?!")).refused(400, "invalid_field");
            owner.send("POST", path, Map.of("name", "a", "text", "a".repeat(1_000_001)))
                    .refused(400, "text_too_long");
            owner.send("POST", path, file("a.txt", new byte[(4 << 20) + 1])).refused(413, "file_too_large");
            owner.send("POST", path, file("a.pdf", "%PDF-1.7".getBytes(UTF_8))).refused(422, "damaged_file");
        }
        assertThat(owner.get("/api/documents")).isEmpty();
    }

    @Test
    void savesChangesAndDeletesAList() {
        String path = pathOf("lists", owner.post("/api/lists", TIDES));
        stack.clock().advance(Duration.ofSeconds(1));
        owner.post("/api/lists", list("Birds", "owl"));
        stack.clock().advance(Duration.ofSeconds(1));

        JsonNode changed =
                owner.send("PUT", path, list("Sea", " ne\u0301ve\u0301 ")).ok();

        assertThat(owner.get(path)).isEqualTo(changed);
        assertThat(changed.findValuesAsText("term")).containsExactly("névé");
        assertThat(owner.get("/api/lists").findValuesAsText("name")).containsExactly("Sea", "Birds");
        owner.send("DELETE", path).ok();
        owner.send("GET", path).refused(404, "list_not_found");
        owner.send("PUT", path, TIDES).refused(404, "list_not_found");
        owner.send("DELETE", path).refused(404, "list_not_found");
    }

    @Test
    void refusesAListThatNoPuzzleCouldUse() {
        String[] tooMany = Collections.nCopies(501, "ebb").toArray(String[]::new);
        assertThat(owner.send("POST", "/api/lists", list("a", "ebb", "b".repeat(41)))
                        .refused(400, "invalid_field"))
                .contains("entries[1].term");
        for (Object body : List.of(list("a"), list(" ", "ebb"), list("a", "?!"), list("a", tooMany))) {
            owner.send("POST", "/api/lists", body).refused(400, "invalid_field");
        }
    }

    @Test
    void keepsEverythingFromOtherPlayers() {
        JsonNode list = owner.post("/api/lists", TIDES);
        String document = pathOf("documents", owner.post("/api/documents", Map.of("name", "Tides", "text", CHAPTER)));
        Api stranger = stack.newPlayer();

        for (String path : List.of(pathOf("lists", list), document)) {
            stack.api().send("GET", path).refused(401, "token_required");
            stranger.send("GET", path).refused(403, "not_yours");
            stranger.send("DELETE", path).refused(403, "not_yours");
            owner.get(path);
        }
        stranger.send("PUT", pathOf("lists", list), TIDES).refused(403, "not_yours");
        stranger.send("POST", document + "/terms").refused(403, "not_yours");
        stranger.send("POST", "/api/game/new", Map.of("list_id", list.get("id")))
                .refused(403, "not_yours");
        stranger.send("GET", "/api/documents/" + UUID.randomUUID()).refused(404, "document_not_found");
        assertThat(stranger.get("/api/lists")).isEmpty();
        assertThat(stranger.get("/api/documents")).isEmpty();
    }

    @Test
    void createsOnceForOneKey() {
        Api keyed = owner.withKey("one");

        assertThat(keyed.post("/api/lists", TIDES)).isEqualTo(keyed.post("/api/lists", TIDES));

        keyed.send("POST", "/api/lists", list("Birds", "owl")).refused(400, "idempotency_key_reused");
        assertThat(owner.get("/api/lists")).hasSize(1);
    }

    @Test
    void survivesTheLossOfAManifestsReply() {
        try (Stack faulty = Stack.with(Map.of())) {
            Api player = faulty.newPlayer();
            Runnable loseReply =
                    () -> faulty.proxy().spoilNext(call -> call.body().has("ConditionExpression"), Fault.LOSE_REPLY);
            loseReply.run();
            String path = pathOf("lists", player.post("/api/lists", TIDES));
            assertThat(player.get(path).get("entries")).hasSize(3);
            loseReply.run();
            player.send("PUT", path, list("Birds", "owl")).ok();

            assertThat(player.get(path).findValuesAsText("term")).containsExactly("owl");
            assertThat(player.get("/api/lists")).hasSize(1);
        }
    }

    @Test
    void makesAGameFromASavedList() {
        JsonNode game = owner.post(
                "/api/game/new",
                Map.of("list_id", owner.post("/api/lists", TIDES).get("id")));

        assertThat(game.get("words").findValuesAsText("display"))
                .containsExactlyInAnyOrder("ebb", "spring tide", "flood");
    }

    @Test
    void groupsDocumentsByCourse() {
        owner.post("/api/documents", Map.of("name", "Tides", "course", "Geography", "text", CHAPTER));
        owner.post("/api/documents", Map.of("name", "Loose", "course", "", "text", CHAPTER));

        assertThat(owner.get("/api/documents?course=geography").findValuesAsText("name"))
                .containsExactly("Tides");
        assertThat(owner.get("/api/documents").findValuesAsText("course")).containsExactly("Geography");
    }

    @Test
    void findsADocumentsTerms() {
        String path = pathOf("documents", owner.post("/api/documents", file("tides.md", CHAPTER.getBytes(UTF_8))));

        JsonNode found = owner.post(path + "/terms", Map.of("count", 2));

        assertThat(found.findValuesAsText("term")).containsExactlyInAnyOrder("spring tide", "neap tide");
        assertThat(found.get("source").asText()).isEqualTo("builtin");
        owner.send("POST", path + "/terms", Map.of("count", 0)).refused(400, "invalid_field");
    }

    @Test
    void readsADocumentThatIsReallyAListAsOne() {
        String csv =
                "Term,Definition\nebb,The sea going out\nflood,\"The sea, coming in\"\nslack,Still water between tides";
        String path = pathOf("documents", owner.post("/api/documents", file("tides.csv", csv.getBytes(UTF_8))));

        assertThat(owner.post(path + "/terms").findValuesAsText("definition"))
                .containsExactlyInAnyOrder("The sea going out", "The sea, coming in", "Still water between tides");
    }
}
