package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The letters that may fill the space between a list's words, all of the list's own scripts, shipped or not. */
final class FillerLetters {
    private static final List<Letter> LATIN =
            Word.of("ABCDEFGHIJKLMNOPQRSTUVWXYZ").letters();
    private static final List<Letter> DIGITS = Word.of("0123456789").letters();
    private static final List<Letter> GREEK =
            Word.of("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ").letters();
    // Only what Russian, Ukrainian, Bulgarian and Serbian share. The list itself brings the rest.
    private static final List<Letter> CYRILLIC =
            Word.of("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШ").letters();

    private FillerLetters() {}

    /**
     * A bag to draw from: the list's letters as often as it uses them, so that no É or Q gives a word away, and the
     * alphabet of its language, or else the plain alphabet of its main script, if that is one we know.
     */
    static List<Letter> of(List<Word> words) {
        List<Letter> bag = new ArrayList<>();
        for (Word word : words) {
            word.letters().forEach(bag::add);
        }
        SpellingRules rules = new SpellingRules(SpellingRules.of(words).language(), false);
        long own =
                bag.stream().filter(letter -> rules.keyFor(letter).isPresent()).count();
        bag.addAll(2 * own > bag.size() ? rules.keys() : alphabetFor(bag));
        return bag;
    }

    private static List<Letter> alphabetFor(List<Letter> letters) {
        for (List<Letter> alphabet : List.of(LATIN, CYRILLIC, GREEK, DIGITS)) {
            int first = firstPoint(alphabet.get(0));
            int last = firstPoint(alphabet.get(alphabet.size() - 1));
            int within = 0;
            for (Letter letter : letters) {
                within += firstPoint(letter) >= first && firstPoint(letter) <= last ? 1 : 0;
            }
            if (2 * within >= letters.size()) {
                return alphabet;
            }
        }
        return List.of();
    }

    /**
     * For a cell in which every letter of the bag would spell something: the letters that follow the given one in
     * Unicode, those of its script first. There are more of them than any list can use.
     */
    static Stream<Letter> reserveNear(Letter letter, SpellingRules rules) {
        int start = firstPoint(letter);
        UnicodeScript script = UnicodeScript.of(start);
        IntStream sameScript =
                IntStream.range(start & ~0x7F, (start | 0x7F) + 1).filter(point -> UnicodeScript.of(point) == script);
        return IntStream.concat(sameScript, IntStream.range('0', Character.MAX_CODE_POINT))
                .mapToObj(point -> rules.letter(Character.toString(point)))
                .flatMap(Optional::stream);
    }

    private static int firstPoint(Letter letter) {
        return letter.glyph().codePointAt(0);
    }
}
