package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Crowd;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Reply;
import dev.wordyard.tests.support.Stack;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrdlerApiTest {
    private static final List<Integer> CELLS = IntStream.range(0, 48).boxed().toList();

    private final Api api = Stack.shared().api();

    /** A game, and the answers that a resigned twin of it showed. Cells are numbered in reading order. */
    private record Known(String id, List<String> cells, List<String> words) {
        String guess() {
            return "/api/game/" + id + "/guess";
        }

        List<Integer> water() {
            return CELLS.stream().filter(cell -> cells.get(cell).isEmpty()).toList();
        }
    }

    @Test
    void sixBlindGuessesScoreSixty() {
        Known game = start(api, 7, "en");
        api.send("POST", game.guess(), word(game.words().get(0))).refused(400, "reveal_first");
        JsonNode state = api.post(game.guess(), cell(game.water().get(0)));

        for (String word : game.words()) {
            assertThat(state.has("tier")).isFalse();
            state = api.post(game.guess(), word(" " + word + " "));
        }

        assertThat(state.get("score").asInt()).isEqualTo(60);
        assertThat(state.get("tier").asText()).isEqualTo("Fantastic");
        assertThat(state.get("words").findValuesAsText("points"))
                .containsExactlyInAnyOrder("8", "8", "10", "10", "12", "12");
        api.send("POST", game.guess(), word("MORE")).refused(400, "game_over");
    }

    @ParameterizedTest
    @CsvSource({"en, fourth_grade, strict", "en, wordlist, classic", "ru, classic, strict"})
    void keepsItsOptions(String language, String wordlist, String mode) {
        Map<String, String> options =
                Map.of("type", "wrdler", "language", language, "wordlist", wordlist, "mode", mode);

        JsonNode game = api.get(
                "/api/game/" + api.post("/api/game/new", options).get("id").asText());

        assertThat(options)
                .allSatisfy((name, value) -> assertThat(game.get(name).asText()).isEqualTo(value));
    }

    @Test
    void namesWhatIsWrongWithARequest() {
        Known game = start(api, 7, "en");

        assertThat(api.send("POST", "/api/game/new", Map.of("type", "wrdler", "language", "ru", "wordlist", "wordlist"))
                        .refused(400, "invalid_field"))
                .isEqualTo("wordlist must be one of classic.");
        api.send("POST", "/api/game/new", Map.of("type", "wrdler", "mode", "easy"))
                .refused(400, "invalid_field");
        api.send("POST", game.guess(), "{}").refused(400, "missing_field");
        api.send("POST", game.guess(), Map.of("letter", "e", "word", "wave")).refused(400, "invalid_field");
        api.send("POST", game.guess(), Map.of("letter", "")).refused(400, "bad_letter");
        api.send("POST", game.guess(), word("x".repeat(5000))).refused(400, "bad_word");
        api.send("POST", game.guess(), cell(48)).refused(400, "cell_off_grid");
        api.send("POST", "/api/game/" + game.id() + "/hint").refused(400, "no_hints");
    }

    @Test
    void simultaneousRevealsAllCount() {
        Known game = start(api, 7, "en");

        Crowd.each(game.water().subList(0, 8), cell -> api.post(game.guess(), cell(cell)));

        assertThat(uncovered(api.get("/api/game/" + game.id())))
                .isEqualTo(game.water().subList(0, 8));
    }

    /** What the player has earned the sight of is worked out here from the moves alone. */
    @Property(seed = "6", tries = 6)
    void noReplyShowsACoveredLetter(@ForAll long seed) {
        Known game = start(api, seed, "en");
        SeededRandom random = SeededRandom.of(seed);
        Set<Integer> earned = new HashSet<>();
        for (int moves = 0; moves < 25; moves++) {
            Move move = randomMove(game, random);
            Reply reply = api.send("POST", game.guess(), move.body());
            if (reply.status() == 200) {
                earned.addAll(move.uncovers());
                if (reply.ok().has("tier")) {
                    return;
                }
                assertThat(uncovered(reply.ok())).containsExactlyInAnyOrderElementsOf(earned);
            }
            for (int row = 0; row < 6; row++) {
                if (!earned.containsAll(lettersIn(game, row))) {
                    assertThat(reply.text()).doesNotContain("\"" + game.words().get(row) + "\"", "seed");
                }
            }
        }
    }

    private record Move(Object body, List<Integer> uncovers) {}

    private static Move randomMove(Known game, SeededRandom random) {
        int cell = random.nextInt(48);
        String letter = Character.toString('A' + random.nextInt(26));
        return switch (random.nextInt(8)) {
            case 0 ->
                new Move(
                        Map.of("letter", letter),
                        CELLS.stream()
                                .filter(each -> game.cells().get(each).equals(letter))
                                .toList());
            case 1 -> new Move(word(game.words().get(cell / 8)), lettersIn(game, cell / 8));
            case 2 -> new Move(word("ZZZ" + letter), List.of());
            default -> new Move(cell(cell), List.of(cell));
        };
    }

    @Test
    void theLargestGameStaysWithinOneKilobyteToItsLastMove() {
        Api owner = api.newPlayer();
        Known game = start(owner, 7, "ru");
        owner.post(game.guess(), Map.of("letter", "ъ"));
        owner.post(game.guess(), Map.of("letter", "э"));
        List<String> longestFirst = game.words().stream()
                .sorted((first, second) -> second.length() - first.length())
                .toList();
        longestFirst.subList(0, 5).forEach(word -> owner.post(game.guess(), word(word)));
        game.water().subList(10, 18).forEach(cell -> owner.post(game.guess(), cell(cell)));
        for (int miss = 0; miss < 10; miss++) {
            owner.post(game.guess(), cell(game.water().get(miss)));
            owner.post(game.guess(), word("ЯЯЯЯЯ" + Character.toString('А' + miss)));
        }

        assertThat(owner.get("/api/game/" + game.id()).get("status").asText()).isEqualTo("completed");
        assertThat(Items.bytesOf(Items.game(game.id()))).isLessThanOrEqualTo(1024);
    }

    @Test
    void aGameStoredInTheFirstFormatPlaysOn() {
        Items.load("wrdler-1.json");
        Api owner = api.withToken("nCPN3kRhg4AV3FLi64Hxzqk9c9mJxHny");

        JsonNode state = owner.post("/api/game/b3a124fa-ffb5-41a9-b1d0-522b86081267/guess", word("camera"));

        assertThat(state.get("score").asInt()).isEqualTo(6 + 5);
        assertThat(state.get("can_guess").asBoolean()).isFalse();
        assertThat(state.get("incorrect_guesses")).hasToString("[\"TEST\"]");
        assertThat(uncovered(state)).containsExactly(0, 17, 18, 19, 20, 21, 22, 37, 45);
    }

    private static Known start(Api client, long seed, String language) {
        Map<String, Object> options = Map.of("type", "wrdler", "seed", seed, "language", language);
        JsonNode twin = client.post(
                "/api/game/" + client.post("/api/game/new", options).get("id").asText() + "/resign");
        return new Known(
                client.post("/api/game/new", options).get("id").asText(),
                CELLS.stream().map(cell -> at(twin, cell).asText()).toList(),
                twin.get("missed_words").valueStream().map(JsonNode::asText).toList());
    }

    private static List<Integer> lettersIn(Known game, int row) {
        return CELLS.subList(row * 8, row * 8 + 8).stream()
                .filter(cell -> !game.cells().get(cell).isEmpty())
                .toList();
    }

    private static List<Integer> uncovered(JsonNode state) {
        return CELLS.stream().filter(cell -> !at(state, cell).isNull()).toList();
    }

    private static JsonNode at(JsonNode state, int cell) {
        return state.get("grid").get(cell / 8).get(cell % 8);
    }

    private static Object cell(int cell) {
        return Map.of("cell", Map.of("row", cell / 8, "col", cell % 8));
    }

    private static Object word(String word) {
        return Map.of("word", word);
    }
}
