package dev.wordyard.engine.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds a term in running text, whatever its case, accents, and the spaces or hyphens between its words. */
public final class Mention {
    /** What stands in a clue in place of its answer. */
    public static final String BLANK = "____";

    // "Ant" in "important" is an accident, but "magnet" in "electromagnet" is not.
    private static final int SHORTEST_INSIDE_A_WORD = 5;
    private static final Pattern NOWHERE = Pattern.compile("(?!)");

    private final Pattern pattern;

    private Mention(Pattern pattern) {
        this.pattern = pattern;
    }

    public static Mention of(Word term) {
        String spelling = Folded.of(term.answer()).text().strip().replaceAll(" +", " *+");
        if (spelling.isEmpty()) {
            return new Mention(NOWHERE);
        }
        boolean countsInsideAWord = term.length() >= SHORTEST_INSIDE_A_WORD;
        return new Mention(
                Pattern.compile(countsInsideAWord ? spelling : "(?<![^ ])" + spelling + "(?=(?:E?S)?(?![^ ]))"));
    }

    public boolean isIn(String text) {
        return pattern.matcher(Folded.of(text).text()).find();
    }

    public String blankedIn(String text) {
        return replacedIn(text, BLANK);
    }

    public String replacedIn(String text, String replacement) {
        Folded folded = Folded.of(text);
        StringBuilder blanked = new StringBuilder();
        int copied = 0;
        for (Matcher found = pattern.matcher(folded.text()); found.find(); ) {
            blanked.append(text, copied, folded.origins().get(found.start())).append(replacement);
            copied = folded.origins().get(found.end());
        }
        return blanked.append(text, copied, text.length()).toString();
    }

    /**
     * Text as plain capitals, with a space for every other symbol. Folding can change its length: ß becomes SS.
     *
     * @param origins for each offset in the folded text, its end included, the offset in the original
     */
    private record Folded(String text, List<Integer> origins) {
        static Folded of(String original) {
            StringBuilder text = new StringBuilder();
            List<Integer> origins = new ArrayList<>();
            for (Matcher symbol = Word.SYMBOL.matcher(original); symbol.find(); ) {
                String plain = symbol.start(1) < 0 ? " " : plainCapitals(symbol.group());
                text.append(plain);
                origins.addAll(Collections.nCopies(plain.length(), symbol.start()));
            }
            origins.add(original.length());
            return new Folded(text.toString(), origins);
        }

        private static String plainCapitals(String letter) {
            // Nearly every letter is plain already, and reading each as a word would be most of a hangman move.
            Letter capital = new Letter(Word.upperCase(letter));
            if (capital.isPlain()) {
                return capital.key();
            }
            return Word.of(letter).letters().stream()
                    .map(each -> each.plain().key())
                    .collect(Collectors.joining());
        }
    }
}
