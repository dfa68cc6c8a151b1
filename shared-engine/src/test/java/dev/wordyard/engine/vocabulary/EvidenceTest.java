package dev.wordyard.engine.vocabulary;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Language;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EvidenceTest {
    /** The candidate is the phrase that holds "tarn" or "pond", and ¶ parts two paragraphs. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            CUE_TO_ONE_WORD | A tarn is a small lake. | A rock tarn is a small lake.
            CUE_TO_ONLY_USE | A tarn is a small lake. | A tarn is a small lake. We saw a tarn.
            USES_BEFORE_CUE | A tarn is a small lake. We saw a tarn. | We saw a tarn. A tarn is a small lake.
            CUE_UNDER_A_HEADING | Lakes¶Ice melts. A tarn is a small lake. | Lakes¶A tarn is a small lake.
            LISTED_WITH_A_TERM | We saw a cirque and a tarn. A cirque is a bowl. | We saw a cirque and a tarn.
            FIRST_AS_A_REMINDER | We saw a tarn. | Recall that we saw a tarn.
            FIRST_IN_AN_EXAMPLE | We saw a tarn. | For example, we saw a tarn.
            FIRST_AMONG_NUMBERS | We saw a tarn. | In 1990 we saw a tarn.
            FIRST_IN_QUOTES | We saw a tarn. | We saw a “tarn” there.
            FIRST_BEFORE_OF | We saw a tarn. | We saw a tarn of the north.
            OPENS_A_SENTENCE | The tarn froze. | We saw the tarn.
            FOLLOWS_IS | That is a tarn. | We saw a tarn.
            FOLLOWS_A | We saw a tarn. | We saw the tarn.
            FOLLOWS_A_COLON | We saw it: a tarn. | We saw a tarn.
            GLOSSED | We saw a tarn (lake). | We saw a tarn.
            PLURAL | We saw a tarn. | We saw tarns.
            IN_A_HEADING | What Is a Tarn?¶We saw a tarn. | Did we see a tarn there?¶We saw a tarn.
            WHOLE_HEADING | Lakes¶Tarns¶We saw a tarn. | Lakes¶Life in Tarns¶We saw a tarn.
            USES_IN_ITS_PASSAGE | We saw a tarn. The tarn was cold. | We saw a tarn. It was cold.
            FREQUENT_WORD | We saw a tarn. | We saw a pond.
            FREQUENT_HEAD | We saw a tarn moraine. | We saw a tarn house.
            FREQUENT_FIRST_WORD | We saw a moraine tarn. | We saw a water tarn.
            ABSTRACT_HEAD | We saw tarn formation. | We saw tarn water.
            CLASSIFYING_ADJECTIVE | We saw a glacial tarn. | We saw a cold tarn.
            GERUND | We saw the tarnish. | We saw the tarnishing.
            HOLDS_OF | We saw the law of tarns. | We saw the tarn.
            HOLDS_A_DIGIT | We saw the tarn. | We saw the tarn-14.
            PASSING_ADJECTIVE | We saw a cold tarn. | We saw a small tarn.
            DESCRIBES_A_COMMONER_PHRASE | We saw a cold tarn. | We saw a cold tarn. We left the tarn. We missed the tarn.
            PEOPLE | We saw the tarn birds. | We saw the tarn geologists.
            BARE_NAME | We saw the Red Tarn. | We saw Red Tarn.
            """)
    void aSignTellsTheLikelierTermFromTheLessLikely(Evidence sign, String likelier, String lessLikely) {
        assertThat(weight(sign, likelier)).isGreaterThan(weight(sign, lessLikely));
    }

    private static double weight(Evidence sign, String text) {
        DocumentIndex index =
                DocumentIndex.of(Prose.sentences(text.replace("¶", "\n\n")), Grammars.of(Language.ENGLISH));
        Candidate candidate = index.candidates().stream()
                .filter(each -> String.join(" ", each.phrase().words()).matches(".*(?:tarn|pond).*"))
                .findFirst()
                .orElseThrow();
        return sign.weigh(new CandidateFeatures(candidate, candidate.phrase(), index));
    }
}
