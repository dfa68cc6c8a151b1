package dev.wordyard.games;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.grid.LeftOut;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Optional;

/** What a game left out, as it is stored. A game that left out nothing stores none. */
public record LeftOutForm(int count, @OmitIfEmpty List<String> words) implements JsonRecord {
    public static Optional<LeftOutForm> of(LeftOut leftOut) {
        return leftOut.count() == 0
                ? Optional.empty()
                : Optional.of(new LeftOutForm(
                        leftOut.count(),
                        leftOut.words().stream().map(Word::display).toList()));
    }

    public static LeftOut read(Optional<LeftOutForm> stored) {
        return stored.map(form -> new LeftOut(
                        form.count(), form.words().stream().map(Word::of).toList()))
                .orElse(LeftOut.NONE);
    }
}
