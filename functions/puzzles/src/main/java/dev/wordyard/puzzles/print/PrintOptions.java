package dev.wordyard.puzzles.print;

import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Language;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * How a puzzle is to look in a file.
 *
 * @param title empty for the name of the puzzle's kind
 * @param language that of the fixed texts
 */
public record PrintOptions(String title, Language language, Paper paper, boolean lowercase) {
    public String titleOr(Label kind) {
        return title.isEmpty() ? text(kind) : title;
    }

    String text(Label label) {
        return label.in(language);
    }

    String cased(String letters) {
        return lowercase ? letters.toLowerCase(Locale.ROOT) : letters;
    }

    /** A sentence that names the words left out, or nothing when there are none. */
    public String leftOut(List<Unplaced> unplaced) {
        return unplaced.isEmpty()
                ? ""
                : unplaced.stream()
                        .map(this::explain)
                        .collect(Collectors.joining(", ", text(Label.LEFT_OUT) + ": ", "."));
    }

    String explain(Unplaced unplaced) {
        Label reason = switch (unplaced.reason()) {
            case TOO_SHORT -> Label.TOO_SHORT;
            case TOO_LONG -> Label.TOO_LONG;
            case NO_ROOM -> Label.NO_ROOM;
        };
        return unplaced.word().display() + " (" + text(reason) + ")";
    }
}
