package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Clues.Clue;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.OffensiveWords;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The terms of running prose: the candidates that rank highest, and for which the text gives a clue. */
final class ChapterTerms {
    /** A phrase that scores lower is not taken as a term. */
    private static final double LOWEST_SCORE = -0.9;
    /** A word that the text defines outright is a term, however common it is. */
    private static final double SURE_CUE = 4;
    /** Writing clues is the slow part, so only the leaders get one: those asked for, and this many more. */
    private static final int SPARE_CANDIDATES = 20;

    private static final double CLUE_WEIGHT = 0.3;
    /** As Δoct and mλ are, from a formula. */
    private static final Pattern SYMBOL = Pattern.compile("\\p{IsGreek}\\p{IsLatin}|\\p{IsLatin}\\p{IsGreek}");

    private record Scored<T>(T value, double score) {
        static <T> Comparator<Scored<T>> bestFirst() {
            return (one, other) -> Double.compare(other.score, one.score);
        }
    }

    private ChapterTerms() {}

    static List<Entry> of(String document, Language language, int count) {
        DocumentIndex index = DocumentIndex.of(Prose.sentences(document), Grammars.of(language));
        Clues clues = new Clues(index);
        List<Scored<Entry>> clued = new ArrayList<>();
        for (Scored<Candidate> leader : ranked(index)) {
            if (clued.size() - SPARE_CANDIDATES >= count) {
                break;
            }
            clues.bestFor(leader.value())
                    .filter(ChapterTerms::isFitForAGame)
                    .ifPresent(clue -> clued.add(withClue(leader, clue)));
        }
        // Two names for one thing share a definition, which could then be the clue to neither.
        Set<String> used = new HashSet<>();
        return clued.stream()
                .sorted(Scored.bestFirst())
                .map(Scored::value)
                .filter(entry -> used.add(entry.definition()))
                .limit(count)
                .toList();
    }

    /** A coarse word that a text only uses is left out. One that it defines, as anatomy does, is kept. */
    private static boolean isFitForAGame(Clue clue) {
        Word term = clue.entry().term();
        return TermExtractor.isPlayable(term)
                && !SYMBOL.matcher(term.display()).find()
                && (clue.defines() || !OffensiveWords.includes(term));
    }

    private static List<Scored<Candidate>> ranked(DocumentIndex index) {
        return index.candidates().stream()
                .map(candidate -> new Scored<>(candidate, Evidence.score(candidate, index)))
                .filter(scored ->
                        scored.score() >= LOWEST_SCORE || scored.value().strongestCue() >= SURE_CUE)
                .sorted(Scored.bestFirst())
                .toList();
    }

    private static Scored<Entry> withClue(Scored<Candidate> candidate, Clue clue) {
        return new Scored<>(clue.entry(), candidate.score() + CLUE_WEIGHT * clue.merit());
    }
}
