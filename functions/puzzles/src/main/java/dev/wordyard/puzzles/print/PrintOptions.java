package dev.wordyard.puzzles.print;

import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.grid.Unplaced;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * How a puzzle is to look in a file.
 *
 * @param title empty for the name of the puzzle's kind
 * @param language that of the fixed texts
 * @param wordLanguage that of the words, or the root locale when it is not known
 * @param rightToLeft whether column 0 is drawn on the right
 * @param wordBank whether a sheet of clues lists its answers too
 * @param instructions may be empty
 */
public record PrintOptions(
        String title,
        SheetLanguage language,
        Locale wordLanguage,
        boolean rightToLeft,
        Paper paper,
        boolean lowercase,
        boolean keys,
        boolean largePrint,
        boolean wordBank,
        boolean nameLine,
        String instructions,
        boolean lineArt,
        PictureSource pictures) {
    private static final int LONGEST_TITLE = 200;
    private static final int LONGEST_INSTRUCTIONS = 300;

    /** Should the request name no language for the fixed texts, it is guessed from the title and the sample. */
    public static PrintOptions read(
            Fields body, Locale wordLanguage, boolean rightToLeft, Supplier<String> sample, PictureSource pictures) {
        String title = body.findLine("title", LONGEST_TITLE).orElse("");
        return new PrintOptions(
                title,
                body.find("language")
                        .map(field -> SheetLanguage.of(field.choice(SheetLanguage.codes())))
                        .orElseGet(() -> SheetLanguage.of(Language.guess(title + " " + sample.get()))),
                wordLanguage,
                rightToLeft,
                body.find("paper").map(Paper::read).orElse(Paper.A4),
                body.flag("lowercase", false),
                body.flag("keys", true),
                body.flag("largePrint", false),
                body.flag("wordBank", false),
                body.flag("nameLine", true),
                body.findLine("instructions", LONGEST_INSTRUCTIONS).orElse(""),
                body.flag("lineArt", false),
                pictures);
    }

    /** Nothing, too, for a picture that has gone. */
    Optional<String> pictureOf(Word word) {
        return word.picture().filter(pictures::has);
    }

    /** Whether the entry has anything to show in place of its word. */
    boolean hasClue(Entry entry) {
        return !entry.definition().isEmpty() || pictureOf(entry.term()).isPresent();
    }

    public String titleOr(Label kind) {
        return title.isEmpty() ? text(kind) : title;
    }

    String text(Label label) {
        return language.text(label);
    }

    /** "No. 1" for the first copy or puzzle. */
    String numbered(int index) {
        return text(Label.COPY) + " " + (index + 1);
    }

    String cased(String letters) {
        return lowercase ? letters.toLowerCase(wordLanguage) : letters;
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
