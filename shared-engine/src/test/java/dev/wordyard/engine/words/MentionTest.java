package dev.wordyard.engine.words;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MentionTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ant       | An ant, and other Ants        | An ____, and other ____s
            ant       | An important antler           | An important antler
            magnet    | An electromagnet              | An electro____
            ice cream | Ice-cream or icecream         | ____ or ____
            café      | A cafe by the sea             | A ____ by the sea
            cafe      | A café by the sea             | A ____ by the sea
            Straße    | Eine große Straße oder Strasse | Eine große ____ oder ____
            field     | A magnetic ﬁeld, say          | A magnetic ____, say
            ёлка      | Елка или ёлка                 | ____ или ____
            замок     | Старинный за́мок               | Старинный ____
            мой       | Мои книги                     | Мои книги
            ???       | Nothing to hide               | Nothing to hide
            """)
    void blanksATermHoweverItIsWritten(String term, String text, String blanked) {
        Mention mention = Mention.of(Word.of(term));

        assertThat(mention.blankedIn(text)).isEqualTo(blanked);
        assertThat(mention.isIn(text)).isEqualTo(!blanked.equals(text));
    }

    @Property(seed = "1")
    void findsAnyTermAsItWasGiven(
            @ForAll
                    @StringLength(min = 1, max = 12)
                    @CharRange(from = 'a', to = 'z')
                    @CharRange(from = 'À', to = 'ɏ')
                    @CharRange(from = 'Ά', to = 'ӿ')
                    @Chars({' ', '-', '(', '\\', 'ß'})
                    String given) {
        Word term = Word.of(given);
        Assume.that(term.length() > 0);

        assertThat(Mention.of(term).blankedIn("1 " + term.display() + " 2")).contains(Mention.BLANK);
    }
}
