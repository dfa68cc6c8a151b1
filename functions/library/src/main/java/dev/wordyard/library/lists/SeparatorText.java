package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.commonest;
import static dev.wordyard.library.lists.Items.distinct;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A separator with no name, such as "//" or " means ": typed by the user, or found on nearly every line. */
public record SeparatorText(String text) implements Splitter {
    public static final int MAX_LENGTH = 20;

    /** Not the brackets, quotes and stops of ordinary text. */
    private static final Pattern SIGN =
            Pattern.compile("[\\p{P}\\p{S}&&[^\\p{Ps}\\p{Pe}\\p{Pi}\\p{Pf}'\"´`.,?!¿¡。，、]]{1,20}+");

    /** Shorter words are articles and the like, which belong to a side. */
    private static final Pattern WORD = Pattern.compile(" [\\p{Ll}\\p{Lo}][\\p{L}\\p{M}]{3,17}+(?= )");

    @Override
    public Optional<List<String>> split(String line, boolean anywhere) {
        int at = line.indexOf(text);
        return at < 0
                ? Optional.empty()
                : Optional.of(List.of(line.substring(0, at), line.substring(at + text.length())));
    }

    @Override
    public boolean repeats() {
        return text.length() > 1 || !isWithinWords();
    }

    /** Whether it is also found within terms, as in "well-known" and "he/she". */
    boolean isWithinWords() {
        return text.matches("[-–/]");
    }

    /** The sign, or else the word, that follows a term on nearly all the lines. */
    static Optional<SeparatorText> of(List<String> lines) {
        return commonest(found(SIGN, lines))
                .map(SeparatorText::new)
                .filter(sign -> sign.fits(lines, sign.text.length() > 1 ? 2 : Shapes.FEWEST_FOR_A_PATTERN))
                .or(() -> commonest(found(WORD, lines))
                        .map(word -> new SeparatorText(word + " "))
                        .filter(word -> word.fits(lines, Shapes.FEWEST_FOR_A_PATTERN)));
    }

    private static List<String> found(Pattern pattern, List<String> lines) {
        return lines.stream()
                .flatMap(line -> pattern.matcher(Markup.strip(line))
                        .results()
                        .map(MatchResult::group)
                        .distinct())
                .toList();
    }

    private boolean fits(List<String> lines, int fewest) {
        List<String> terms = lines.stream()
                .flatMap(line -> split(Markup.strip(line), false).stream())
                .filter(sides -> Shapes.couldBeTerm(sides.get(0)) && Shapes.hasLetters(sides.get(1)))
                .map(sides -> sides.get(0))
                .toList();
        return terms.size() >= Math.max(fewest, 0.8 * lines.size()) && distinct(terms) * 2 > terms.size();
    }
}
