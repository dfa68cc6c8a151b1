package dev.wordyard.engine.crossword;

import static java.util.stream.Collectors.joining;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Mention;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What a player is told of an answer.
 *
 * @param text the entry's definition with the answer blanked out, or its letters out of order when it has neither
 *     that nor a picture
 * @param enumeration the lengths of the answer's words: "3,5" for ICE CREAM and "1-3" for X-RAY
 */
public record Clue(String text, boolean anagram, String enumeration) {
    private static final Pattern HYPHEN = Pattern.compile("\\p{Pd}");

    public static Clue of(Entry entry) {
        Word answer = entry.term();
        String definition = Mention.of(answer).blankedIn(entry.definition());
        boolean saysNothing = Word.of(definition).length() == 0 && !definition.equals(entry.definition());
        return (definition.isEmpty() || saysNothing) && answer.picture().isEmpty()
                ? new Clue(anagramOf(answer), true, enumerationOf(answer))
                : new Clue(definition, false, enumerationOf(answer));
    }

    /** In alphabetical order, which tells nothing of the answer's; reversed when that is the answer. */
    private static String anagramOf(Word answer) {
        List<Letter> letters = new ArrayList<>(answer.letters());
        letters.sort(Comparator.comparing(Letter::key));
        if (letters.equals(answer.letters())) {
            Collections.reverse(letters);
        }
        return letters.stream().map(Letter::glyph).collect(joining(" "));
    }

    private static String enumerationOf(Word answer) {
        List<String> words = new ArrayList<>();
        for (String word : answer.answer().split(" ", -1)) {
            String lengths = HYPHEN.splitAsStream(word)
                    .map(part -> Word.of(part, answer.rules()).length())
                    .filter(length -> length > 0)
                    .map(String::valueOf)
                    .collect(joining("-"));
            if (!lengths.isEmpty()) {
                words.add(lengths);
            }
        }
        return String.join(",", words);
    }
}
