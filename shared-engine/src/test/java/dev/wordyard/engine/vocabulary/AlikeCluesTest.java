package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Entry;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AlikeCluesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            war | ____ and famine can lead to flight. | famine | War and ____ can lead to flight. | 1
            sofa | A long soft seat | couch | a long, soft seat. | 1
            hot | Opposite of cold | cold | Opposite of hot | 1
            Paris | Capital of France | Madrid | Capital of Spain | 2
            six | 3 + 3 | nine | 3 × 3 | 2
            cat | '' | dog | '' | 2
            """)
    void aTermWithAnEarlierTermsClueIsKeptOnlyToMakeUpTheNumber(
            String term, String clue, String other, String otherClue, int kept) {
        List<Term> terms = List.of(Term.of(Entry.of(term, clue)), Term.of(Entry.of(other, otherClue)));

        assertThat(AlikeClues.without(terms, 1)).isEqualTo(terms.subList(0, kept));
        assertThat(AlikeClues.without(terms, 2)).isEqualTo(terms);
    }
}
