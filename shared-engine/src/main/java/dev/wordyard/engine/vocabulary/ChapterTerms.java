package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Clues.Clue;
import dev.wordyard.engine.vocabulary.Wording.Rule;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.OffensiveWords;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;

/** The terms of running prose: the candidates that rank highest, and for which the text gives a clue. */
final class ChapterTerms {
    /** A phrase that scores lower is not taken as a term, unless the text defines it outright. */
    private static final double LOWEST_SCORE = -1.5;
    /** Writing clues is the slow part, so only the leaders get one: those asked for, and this many more. */
    private static final int SPARE_CANDIDATES = 20;

    /** A term whose clue scores lower is given only to make up the smallest game that a document asks for. */
    private static final double LOWEST_FAIR_SCORE = 5;

    private static final int SMALLEST_GAME = 5;

    /** As Δoct and mλ are, from a formula. */
    private static final Pattern SYMBOL = Pattern.compile("\\p{IsGreek}\\p{IsLatin}|\\p{IsLatin}\\p{IsGreek}");

    private record Scored<T>(T value, double score) {
        static <T> Comparator<Scored<T>> bestFirst() {
            return (one, other) -> Double.compare(other.score, one.score);
        }
    }

    private ChapterTerms() {}

    /** @param withDoubtful whether terms with a poor clue follow the others, to make up the count */
    static List<Entry> of(String document, Language language, int count, boolean withDoubtful) {
        DocumentIndex index = DocumentIndex.of(Prose.sentences(document), Grammars.of(language));
        List<Scored<ClueFeatures>> clued = clued(index, count).stream()
                .map(features -> new Scored<>(features, ClueEvidence.score(features)))
                .sorted(Scored.bestFirst())
                .toList();
        List<Entry> entries = new ArrayList<>();
        List<Entry> doubtful = new ArrayList<>();
        for (Scored<ClueFeatures> each : clued) {
            boolean isFair = each.score() >= LOWEST_FAIR_SCORE || isDefinedOutright(each.value());
            if (entries.size() < count && (isFair || entries.size() < SMALLEST_GAME)) {
                entries.add(each.value().clue().entry());
            } else if (withDoubtful) {
                doubtful.add(each.value().clue().entry());
            }
        }
        doubtful.stream().limit((long) count - entries.size()).forEach(entries::add);
        return entries;
    }

    /** As each term of a page of notes is, though it is a common word and never used again. */
    private static boolean isDefinedOutright(ClueFeatures it) {
        return it.clue().defines()
                && it.clue().cue() >= Cue.SURE
                && it.isFirstUse()
                && it.clue().phrase().opensSentence()
                && !it.isBareName()
                && !it.has(Rule.REMARK);
    }

    /** The leading candidates, each with its best clue that is unlike those of the candidates above it. */
    static List<ClueFeatures> clued(DocumentIndex index, int count) {
        Clues clues = new Clues(index);
        UsedClues used = new UsedClues(index);
        List<ClueFeatures> clued = new ArrayList<>();
        for (Scored<Candidate> leader : ranked(index)) {
            if (clued.size() - SPARE_CANDIDATES >= count) {
                break;
            }
            for (Clue clue : clues.bestFirst(leader.value())) {
                if (isFitForAGame(clue) && used.take(clue)) {
                    clued.add(new ClueFeatures(clue, leader.value(), leader.score(), index));
                    break;
                }
            }
        }
        return clued;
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
                .filter(candidate -> !CandidateFeatures.of(candidate, index).namesNothing())
                .map(candidate -> new Scored<>(candidate, Evidence.score(candidate, index)))
                .filter(scored ->
                        scored.score() >= LOWEST_SCORE || scored.value().strongestCue() >= Cue.SURE)
                .sorted(Scored.bestFirst())
                .toList();
    }
}
