package dev.wordyard.games;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.words.Word;
import java.util.List;

/** The fields in which a game's view says what found no place on its board. */
@SnakeCase
public record LeftOutView(int leftOut, @OmitIfEmpty List<String> leftOutWords) implements JsonRecord {
    public static LeftOutView of(LeftOut leftOut) {
        return new LeftOutView(
                leftOut.count(), leftOut.words().stream().map(Word::display).toList());
    }
}
