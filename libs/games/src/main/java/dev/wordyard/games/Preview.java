package dev.wordyard.games;

import dev.wordyard.content.WordSource;
import dev.wordyard.core.Limits;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.game.SeededRandom;
import java.util.Optional;

/**
 * A request to play a whole list as the puzzle routes laid it out. The same words, seed, size and effort give the same
 * puzzle, so the game is the one that its maker saw.
 *
 * @param gridSize when empty, the grid is as large as the words need
 */
public record Preview(long seed, Optional<Integer> gridSize) {
    private static final String FIELD = "preview";
    private static final int SMALLEST_GRID = 2;

    /** Only for a saved list: anyone could lay out a category with the same seed, and so read the answers. */
    public static Optional<Preview> in(NewGame request, WordSource source) {
        return request.options().find(FIELD).map(field -> {
            if (!request.options().has("list_id") || source.entries().size() > Limits.WORDS_PER_GAME) {
                throw field.mustBe("sent with the list_id of a list of at most " + Limits.WORDS_PER_GAME + " words");
            }
            Fields fields = field.object();
            return new Preview(
                    fields.get("seed").longInteger(),
                    fields.find("grid_size").map(size -> size.integer(SMALLEST_GRID, Limits.GRID_SIZE)));
        });
    }

    static boolean isIn(Fields options) {
        return options.has(FIELD);
    }

    public SeededRandom random() {
        return SeededRandom.of(seed);
    }
}
