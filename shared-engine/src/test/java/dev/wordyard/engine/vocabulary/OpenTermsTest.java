package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenTermsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ellipse,eccentricity | ellipse | More eccentricity makes a longer ____ | More […] makes a longer ____
            ellipse,eccentricity | ellipse | An ellipse has eccentricity | An ____ has […]
            ellipse | ellipse | More eccentricity makes a longer ____ | More eccentricity makes a longer ____
            eccentricity | ellipse | More eccentricity makes a longer ____ | More […] makes a longer [ellipse]
            cell,cell wall | cell | A cell lies in a cell wall | A ____ lies in a […]
            focus | US$ | Paid in ______ | Paid in [US$]
            """)
    void onlyTheAnswerIsABlankAndOnlyWhileItIsOpen(String open, String term, String definition, String shown) {
        OpenTerms terms =
                OpenTerms.of(Stream.of(open.split(",", -1)).map(Word::of).toList());

        assertThat(terms.clueOf(Entry.of(term, definition))).isEqualTo(shown);
    }
}
