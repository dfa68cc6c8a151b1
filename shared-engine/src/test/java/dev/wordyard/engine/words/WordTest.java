package dev.wordyard.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ice-cream      | ICECREAM  | 8
            Rock ’n’ roll  | ROCKNROLL | 9
            carbon-14      | CARBON14  | 8
            névé           | NÉVÉ      | 4
            Straße         | STRASSE   | 7
            ёлка           | ЁЛКА      | 4
            за́мок          | ЗАМОК     | 5
            मित्र           | मित्र      | 3
            """)
    void keepsItsDisplayAndPutsOnlyLettersInAGrid(String given, String text, int cells) {
        Word word = Word.of(given);

        assertThat(word.display()).isEqualTo(given);
        assertThat(word.text()).isEqualTo(text);
        assertThat(word.length()).isEqualTo(cells);
    }

    @ParameterizedTest
    @CsvSource({
        "café, cafe, true",
        "cafe, café, false",
        "ёлка, ЕЛКА, true",
        "елка, ёлка, true",
        "йод, иод, false",
        "half-life, half life, true",
        "Øresund, oresund, true",
        "cat, cats, false"
    })
    void acceptsWhatAPlainKeyboardTypes(String word, String typed, boolean accepted) {
        assertThat(Word.of(word).accepts(Word.of(typed))).isEqualTo(accepted);
    }

    @Test
    void tidiesBlanksAndInvisibleCharacters() {
        assertThat(Word.of("\uFEFF food\u00A0\tcha\u00ADin\n").display()).isEqualTo("food chain");
    }

    @Test
    void doesNotDependOnTheMachinesLocale() {
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag("tr"));
        try {
            assertThat(Word.of("iris").text()).isEqualTo("IRIS");
        } finally {
            Locale.setDefault(before);
        }
    }

    @Test
    void readsAMegabyteOfLettersWhoseCaseTheJdkChangesSlowly() {
        assertThat(Word.of("ß".repeat(500_000)).length()).isEqualTo(1_000_000);
        assertThat(WordBank.spelling("Σ".repeat(100_000))).isEqualTo("σ".repeat(100_000));
    }

    @Test
    void joinersDoNotLetMarksPileUp() {
        assertThat(Word.of("q" + "\u0301\u200D".repeat(1000)).text()).hasSize(31);
    }

    @Test
    void lowersEachLetterWithoutLookingAtItsNeighbours() {
        assertThat(Word.lowerCase("ΟΔΟΣ Ёж")).isEqualTo("οδοσ ёж");
    }

    @Test
    void aLetterIsExactlyOneSymbol() {
        assertThat(Letter.parse(" e\u0301 ")).contains(Letter.of("É"));
        assertThat(Letter.parse("ab")).isEmpty();
        assertThat(Letter.parse("a!")).isEmpty();
        assertThat(Letter.parse("")).isEmpty();
    }

    @Property(seed = "1")
    void readsTheSameDecomposedAndAsItStandsInAGrid(
            @ForAll
                    @CharRange(from = 'a', to = 'z')
                    @CharRange(from = 'À', to = 'ž')
                    @CharRange(from = 'Ё', to = 'ё')
                    @Chars({' ', '-'})
                    String text) {
        Word word = Word.of(text);

        assertThat(Word.of(Normalizer.normalize(text, Normalizer.Form.NFD)).display())
                .isEqualTo(word.display());
        assertThat(Word.of(word.text()).letters()).isEqualTo(word.letters());
    }

    @Property(seed = "2")
    void anyTextReadsTheSameFromItsOwnDisplay(@ForAll String text) {
        Word word = Word.of(text);

        assertThat(Word.of(word.display()).letters()).isEqualTo(word.letters());
        assertThat(word.accepts(word)).isTrue();
    }
}
