package dev.wordyard.engine.crossword;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClueTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cat       | A pet that purrs     | A pet that purrs      | false | 3
            cat       | A Cat purrs          | A ____ purrs          | false | 3
            cat       | 🐈                   | 🐈                    | false | 3
            ice cream | A cold sweet         | A cold sweet          | false | 3,5
            X-ray     | It shows bones       | It shows bones        | false | 1-3
            o'clock   | On the hour          | On the hour           | false | 6
            cat       | ''                   | A C T                 | true  | 3
            cat       | cat                  | A C T                 | true  | 3
            act       | ''                   | T C A                 | true  | 3
            """)
    void aClueNeverGivesItsAnswerAway(String term, String definition, String text, boolean anagram, String lengths) {
        assertThat(Clue.of(Entry.of(term, definition))).isEqualTo(new Clue(text, anagram, lengths));
    }
}
