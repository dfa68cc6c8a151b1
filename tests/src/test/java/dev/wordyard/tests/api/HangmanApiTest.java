package dev.wordyard.tests.api;

import static dev.wordyard.tests.support.Api.pathOf;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HangmanApiTest {
    /** Each definition names the term before it, which fixes the order of the rounds. */
    private static final List<Map<String, String>> CHAIN = List.of(
            Map.of("term", "névé", "definition", "Packed snow"),
            Map.of("term", "ёлка", "definition", "A tree below the névé"),
            Map.of("term", "ISO 9000", "definition", "Standards that no ёлка meets"),
            Map.of("term", "half-life", "definition", "A decay time, whatever ISO 9000 says of half-life"));

    private final Stack stack = Stack.shared();
    private final Api player = stack.newPlayer();

    @Test
    void showsFixedGlyphsFromTheStartAndAccentsAsTheyAreWritten() {
        String game = startChain();

        JsonNode guessed = guess(game, 0, "qe");

        assertThat(guessed.get("revealedPositions")).hasToString("[1,3]");
        assertThat(guessed.get("revealedLetters")).hasToString("[\"É\",\"É\"]");
        assertThat(guessed.get("guessedLetters")).hasToString("[\"Q\",\"E\"]");
        assertThat(guessed.get("wrongGuesses").asInt()).isOne();
        JsonNode rounds = player.get(game).get("rounds");
        assertThat(rounds.findValuesAsText("language")).containsExactly("en", "ru", "en", "en");
        assertThat(rounds.at("/2/fixedGlyphs").findValuesAsText("glyph")).containsExactly(" ", "9", "0", "0", "0");
        assertThat(rounds.at("/3/slotCount").asInt()).isEqualTo(9);
    }

    @Test
    void theServerScoresASubmissionAndSaysTheSameTwice() {
        String game = startChain();
        guess(game, 0, "qznev");
        guess(game, 1, "ъыьэюя");
        JsonNode hinted = player.post(game + "/hint", Map.of("roundIndex", 2));

        JsonNode result = player.post(game + "/submit", Map.of("score", 9999));
        stack.clock().advance(Duration.ofSeconds(5));

        assertThat(hinted.get("hintTokensRemaining").asInt()).isEqualTo(2);
        assertThat(result.findValuesAsText("term")).containsExactly("NÉVÉ", "ЁЛКА", "ISO 9000", "HALF-LIFE");
        assertThat(result.findValuesAsText("baseScore")).containsExactly("70", "10", "10", "0");
        assertThat(result.get("score").asLong())
                .isEqualTo(Math.round(result.findValues("roundScore").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum()));
        assertThat(player.post(game + "/submit")).isEqualTo(result);
    }

    @Property(seed = "5", tries = 4)
    void noReplyHoldsATermBeforeItsRoundIsOver(@ForAll long seed) {
        SeededRandom random = SeededRandom.of(seed);
        String game = startChain();
        for (int moves = 0; moves < 30; moves++) {
            int index = random.nextInt(CHAIN.size());
            String letter = Character.toString((index == 1 ? 'а' : 'a') + random.nextInt(26));
            String verb = random.pick(List.of("/guess", "/guess", "/guess", "/guess", "/hint", "/replay"));
            Reply reply = player.send("POST", game + verb, Map.of("roundIndex", index, "letter", letter));
            JsonNode state = player.get(game);
            String seen = reply.text() + state + player.get("/api/hangman/recent");

            IntStream.range(0, CHAIN.size())
                    .filter(round ->
                            !state.at("/rounds/" + round + "/roundComplete").asBoolean())
                    .forEach(round -> assertThat(seen)
                            .doesNotContainIgnoringCase(CHAIN.get(round).get("term")));
        }
    }

    @Test
    void aTitleGivesNoTermAway() {
        String list = player.post("/api/lists", Map.of("name", "Unit 2: Half-Life", "entries", CHAIN))
                .get("id")
                .asText();

        JsonNode three = player.post("/api/hangman", Map.of("listId", list, "termCount", 3));
        JsonNode four = player.post("/api/hangman", Map.of("listId", list, "termCount", 4));

        assertThat(three.get("title").asText()).isEqualTo("Unit 2: Half-Life");
        assertThat(player.post(pathOf(three) + "/submit").findValuesAsText("term"))
                .containsExactly("NÉVÉ", "ЁЛКА", "ISO 9000");
        assertThat(four.get("title").asText()).isEqualTo("Unit 2: ____");
        assertThat(four.get("rounds")).hasSize(4);
    }

    @Test
    void nobodyButItsPlayerReadsOrPlaysAGame() {
        String game = startChain();
        JsonNode before = player.get(game);
        Api stranger = stack.newPlayer();

        stranger.send("GET", game).refused(403, "not_yours");
        stack.api().send("GET", game).refused(401, "token_required");
        for (String verb : List.of("/guess", "/hint", "/submit", "/replay")) {
            Map<String, Object> move = Map.of("roundIndex", 0, "letter", "e");
            stranger.send("POST", game + verb, move).refused(403, "not_yours");
            stack.api().send("POST", game + verb, move).refused(401, "token_required");
        }
        assertThat(stranger.get("/api/hangman/recent")).isEmpty();
        assertThat(player.get(game)).isEqualTo(before);
    }

    @Test
    void gamesOfOtherTypesAndHangmanGamesKeepToTheirOwnRoutes() {
        String other =
                player.post("/api/game/new", Map.of("type", "wrdler")).get("id").asText();

        player.send("GET", "/api/hangman/" + other).refused(404, "game_not_found");
        assertThat(player.get("/api/hangman/recent")).isEmpty();
        player.send("GET", startChain().replace("hangman", "game")).refused(404, "game_not_found");
    }

    @Test
    void replaysAreUnrankedAndShareTheirBestScore() {
        String first = startChain();
        player.send("POST", first + "/replay").refused(400, "game_not_over");
        guess(first, 0, "q");
        int low = player.post(first + "/submit").get("score").asInt();
        stack.clock().advance(Duration.ofSeconds(1));

        JsonNode second = player.post(first + "/replay");
        guess(pathOf(second), 0, "nev");
        int high = player.post(pathOf(second) + "/submit").get("score").asInt();
        stack.clock().advance(Duration.ofSeconds(1));
        JsonNode third = player.post(first + "/replay");

        assertThat(second.get("ranked").asBoolean()).isFalse();
        assertThat(second.findValues("term")).isEmpty();
        assertThat(Stream.of(second, third).map(game -> game.get("bestScore").asInt()))
                .containsExactly(low, high);
        JsonNode recent = player.get("/api/hangman/recent");
        assertThat(recent)
                .map(game -> "/api/hangman/" + game.get("id").asText())
                .containsExactly(pathOf(third), pathOf(second), first);
        assertThat(recent.findValues("bestScore")).map(JsonNode::asInt).containsOnly(high);
    }

    @Test
    void aRepeatedMoveCountsOnceAndSimultaneousHintsSpendOnlyThreeTokens() {
        String game = startChain();
        Map<String, Object> miss = Map.of("roundIndex", 0, "letter", "q");

        assertThat(player.withKey("miss").post(game + "/guess", miss))
                .isEqualTo(player.withKey("miss").post(game + "/guess", miss));
        assertThat(Crowd.each(
                        List.of(0, 1, 2, 3), round -> player.send("POST", game + "/hint", Map.of("roundIndex", round))))
                .map(Reply::status)
                .containsExactlyInAnyOrder(200, 200, 200, 400);
    }

    @Test
    void aCategoryNeedsNoUploadAndAShortListWarns() {
        JsonNode animals = player.post("/api/hangman", Map.of("categoryId", 1, "difficulty", "easy"));
        JsonNode chain = player.get(startChain());

        assertThat(animals.get("rounds").findValuesAsText("difficulty"))
                .hasSize(10)
                .containsOnly("easy");
        assertThat(animals.has("warning")).isFalse();
        assertThat(chain.get("warning").asText()).contains("fewer terms than usual");
    }

    @Test
    void refusesWhatCannotMakeAGame() {
        String list = save(CHAIN.subList(0, 2));

        stack.api().send("POST", "/api/hangman", Map.of("categoryId", 1)).refused(401, "token_required");
        stack.newPlayer().send("POST", "/api/hangman", Map.of("listId", list)).refused(403, "not_yours");
        create(Map.of("listId", list)).refused(422, "too_few_terms");
        create(Map.of()).refused(400, "missing_field");
        create(Map.of("categoryId", 1, "listId", list)).refused(400, "invalid_field");
        create(Map.of("categoryId", 1, "termCount", 2)).refused(400, "invalid_field");
        create(Map.of("categoryId", 1, "termCount", 16)).refused(400, "invalid_field");
        create(Map.of("categoryId", 1, "difficulty", "brutal")).refused(400, "invalid_field");
    }

    @Test
    void playsOneDocumentSeveralOrACourse() {
        String tides = upload("Tides", "Coasts", """
                An estuary is a river mouth where fresh water meets the sea.
                A lagoon is a shallow pool that a bar of sand cuts off from the sea.
                A tombolo is a ridge of sand that ties an island to the shore.""");
        String ice = upload("Ice", "coasts", """
                A fjord is a deep and narrow inlet that a glacier has carved.
                A moraine is a ridge of rubble that a glacier has left behind.""");

        assertThat(termsOf(Map.of("documentId", tides))).containsExactlyInAnyOrder("estuary", "lagoon", "tombolo");
        assertThat(termsOf(Map.of("scope", Map.of("course", "COASTS"))))
                .contains("estuary", "fjord")
                .containsExactlyInAnyOrderElementsOf(
                        termsOf(Map.of("scope", Map.of("documentIds", List.of(ice, tides, ice)))));
    }

    @Test
    void refusesDocumentsThatAreMissingForeignOrBare() {
        String bare = upload("Note", "Errands", "Back at five.");

        assertThat(create(Map.of("documentId", bare)).refused(422, "too_few_terms"))
                .contains("definitions");
        create(Map.of("documentId", "nothing")).refused(404, "document_not_found");
        create(Map.of("scope", Map.of("course", "Latin"))).refused(404, "course_not_found");
        create(Map.of("scope", Map.of())).refused(400, "missing_field");
        create(Map.of("scope", Map.of("documentIds", List.of()))).refused(400, "invalid_field");
        Api stranger = stack.newPlayer();
        stranger.send("POST", "/api/hangman", Map.of("documentId", bare)).refused(403, "not_yours");
        stranger.send("POST", "/api/hangman", Map.of("scope", Map.of("documentIds", List.of(bare))))
                .refused(403, "not_yours");
        stranger.send("POST", "/api/hangman", Map.of("scope", Map.of("course", "Errands")))
                .refused(404, "course_not_found");
    }

    @Test
    void aGameStoredInTheFirstFormatPlaysOn() {
        Items.load("hangman-1.json");
        Api owner = stack.api().withToken("nCPN3kRhg4AV3FLi64Hxzqk9c9mJxHny");
        String game = "/api/hangman/1c32156a-3c91-441c-a5c6-727cb55a391d";

        JsonNode hinted = owner.post(game + "/hint", Map.of("roundIndex", 1));
        JsonNode result = owner.post(game + "/submit");

        assertThat(hinted.get("revealedLetters")).hasToString("[\"Н\"]");
        assertThat(hinted.get("hintTokensRemaining").asInt()).isOne();
        assertThat(result.findValuesAsText("term")).containsExactly("ТИГР", "СЛОН", "ЛЯГУШКА");
        assertThat(result.findValuesAsText("wrongGuesses")).containsExactly("1", "0", "0");
    }

    private Reply create(Map<String, ?> options) {
        return player.send("POST", "/api/hangman", options);
    }

    private String save(List<Map<String, String>> entries) {
        return player.saveList("Science", entries);
    }

    private String upload(String name, String course, String text) {
        return player.post("/api/documents", Map.of("name", name, "course", course, "text", text))
                .get("id")
                .asText();
    }

    private String startChain() {
        return pathOf(create(Map.of("listId", save(CHAIN))).ok());
    }

    private List<String> termsOf(Map<String, ?> options) {
        return player.post(pathOf(create(options).ok()) + "/submit").findValuesAsText("term").stream()
                .map(term -> term.toLowerCase(Locale.ROOT))
                .toList();
    }

    /** The reply to the last of the letters. */
    private JsonNode guess(String game, int round, String letters) {
        List<JsonNode> replies = letters.chars()
                .mapToObj(letter -> Map.of("roundIndex", round, "letter", Character.toString(letter)))
                .map(move -> player.post(game + "/guess", move))
                .toList();
        return replies.get(replies.size() - 1);
    }
}
