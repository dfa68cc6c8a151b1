package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** DynamoDB refuses an item over 400 KB, so nothing that the API accepts may bring a game near that. */
class ItemSizeTest {
    private static final int ROOMY_LIMIT = 300 * 1024;
    private static final int THREE_BYTE_MARK = 0x20D2;
    private static final int FOUR_BYTE_MARK = 0x1D167;
    private static final int JOINER = 0x200D;

    private final Api api = Stack.shared().newPlayer();

    @Test
    void aPencilledLetterIsStoredSmallHoweverManyMarksItCarries() {
        JsonNode game = api.post("/api/game/new", Map.of("type", "crossword", "category_id", 1, "seed", 7));
        String id = game.get("id").asText();

        for (JsonNode clue : game.get("clues")) {
            Map<String, Object> mark = Map.of(
                    "row", clue.get("row"), "col", clue.get("col"), "letter", "q" + marks(THREE_BYTE_MARK, 20_000));
            assertThat(api.send("POST", "/api/game/" + id + "/guess", Map.of("letters", List.of(mark)))
                            .status())
                    .isIn(200, 400);
        }

        assertThat(Items.bytesOf(Items.game(id))).isLessThan(4 * 1024);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wordsearch", "crossword"})
    void theHeaviestListMakesAChallengeThatCanBeEnded(String type) {
        List<Map<String, String>> entries = IntStream.range(0, 50)
                .mapToObj(index -> Map.of("term", heavyTerm(index), "definition", "🌊".repeat(500)))
                .toList();
        String list = api.saveList("Heavy", entries);
        Map<String, Object> options = Map.of("type", type, "list_id", list, "board_size", 25, "word_count", 50);
        String challenge = Challenger.pathOf(api.post("/api/challenges", options));

        Challenger pupil = Challenger.join(api.newPlayer(), challenge, "Ada");
        pupil.giveUp();

        assertThat(Items.bytesOf(Items.game(pupil.id()))).isLessThan(ROOMY_LIMIT);
    }

    /** Two letters, in as many characters as a list allows a term. */
    private static String heavyTerm(int index) {
        return Character.toString('丁' + index) + marks(FOUR_BYTE_MARK, 198) + '一';
    }

    /** With a joiner after every few, so that tidying leaves them all. */
    private static String marks(int mark, int count) {
        return IntStream.range(0, count)
                .map(place -> place % 20 == 19 ? JOINER : mark)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
