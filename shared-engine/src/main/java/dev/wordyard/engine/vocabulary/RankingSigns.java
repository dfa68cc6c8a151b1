package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The extractor's two tables of weighted signs, opened to a tool that fits the weights. */
public enum RankingSigns {
    /** Which phrases are terms. */
    TERMS,
    /** Which terms have a fair clue. The first sign is the score from {@link #TERMS}. */
    CLUES;

    /** A phrase or a clue, with each sign's measure of it in the order of {@link #weights}. */
    public record Example(Entry entry, List<Double> measures) {}

    /** By the sign's name, in the table's order. A score is the sum of each weight times its measure. */
    public Map<String, Double> weights() {
        Map<String, Double> weights = new LinkedHashMap<>();
        for (Sign<?> sign : this == TERMS ? Evidence.values() : ClueEvidence.values()) {
            weights.put(sign.name(), sign.weight());
        }
        return weights;
    }

    /** Everything in this prose that the table would score. */
    public List<Example> examplesIn(String document) {
        DocumentIndex index = DocumentIndex.of(Prose.sentences(document), Grammars.of(Language.guess(document)));
        if (this == CLUES) {
            return ChapterTerms.clued(index, Integer.MAX_VALUE).stream()
                    .map(features -> example(features.clue().entry(), ClueEvidence.values(), features))
                    .toList();
        }
        return index.candidates().stream()
                .map(candidate -> example(
                        Entry.of(index.headword(candidate.phrase(), false), ""),
                        Evidence.values(),
                        CandidateFeatures.of(candidate, index)))
                .toList();
    }

    private static <F> Example example(Entry entry, Sign<F>[] signs, F features) {
        return new Example(
                entry, Stream.of(signs).map(sign -> sign.measure(features)).toList());
    }
}
