package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClueEvidenceTest {
    /** The term is the one that holds "tarn" or "карст". */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CALLED_SO | A cold pool in a mountain hollow is called a tarn. | A tarn is a cold pool in a mountain hollow.
            CALLED_SO | Растворение горных пород водой называют карстом. | Карст — это растворение горных пород водой.
            A_QUALITY | Tarnish is a dull film on old silver. | Tarnishing is a dull film on old silver.
            SCATTERED | A tarn is a cold mountain pool. Snow fell. We left. | A tarn is a cold mountain pool. Snow fell. We left the tarn.
            A_NAME | Tarn Survey: A yearly count of the fish in mountain pools. | Ada Tarn is a painter of cold mountain pools.
            IN_PASSING | Melting snow feeds a **tarn** through narrow rocky gullies each spring. | The tarn freezes solid under deep snow during long mountain winters. The tarn thaws.
            AN_ITEM_OF_A_LIST | Tired hikers drink cold clear water from a **tarn** in summer. | Tired hikers drink cold clear water from pools such as a **tarn**.
            WORDING | A tarn is a cold clear pool in a rocky mountain hollow. | A tarn is a relatively small pool of water.
            FORMULA | The **tarn depth** grows with melting snow and steady spring rain. | The **tarn depth** grows with melting snow and can be written as.
            NARROWS_A_KIND | Карст — это растворение горных пород. | Карст — это медленное подземное растворение.
            """)
    void aSignTellsTheFairerClueFromTheLessFair(ClueEvidence sign, String fairer, String lessFair) {
        assertThat(weight(sign, fairer)).isGreaterThan(weight(sign, lessFair));
    }

    private static double weight(ClueEvidence sign, String text) {
        DocumentIndex index = DocumentIndex.of(Prose.sentences(text), Grammars.of(Language.guess(text)));
        return ChapterTerms.clued(index, Integer.MAX_VALUE).stream()
                .filter(each -> Token.fold(each.clue().entry().term().display()).matches(".*(?:tarn|карст).*"))
                .mapToDouble(sign::weigh)
                .findFirst()
                .orElseThrow();
    }
}
