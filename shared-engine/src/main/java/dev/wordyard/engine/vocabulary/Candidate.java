package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.MarkedSentence.Match;
import dev.wordyard.engine.vocabulary.Token.Emphasis;
import java.util.ArrayList;
import java.util.List;

/** A phrase that may be a term, and everything that one document shows about it. */
final class Candidate {
    /** Enough to choose a clue from, however long the book. */
    private static final int MOST_KEPT = 12;

    private final List<Phrase> mentions = new ArrayList<>();
    private final List<Match> matches = new ArrayList<>();
    private final Phrase first;
    private Emphasis emphasis = Emphasis.NONE;
    private boolean titled;
    private int alone;
    private int occurrences;
    private int earlierOccurrences;

    Candidate(Phrase first) {
        this.first = first;
    }

    /** Notes a place where the candidate is a whole noun phrase. */
    void mention(Phrase phrase) {
        alone++;
        if (phrase.sentence().heading()) {
            titled = true;
            return;
        }
        boolean stronger = phrase.emphasis().compareTo(emphasis) > 0;
        if (stronger) {
            emphasis = phrase.emphasis();
            mentions.add(0, phrase);
        } else if (mentions.size() < MOST_KEPT) {
            mentions.add(phrase);
        }
    }

    /** Notes a cue that points at it. The strongest are kept, and among equals the earliest. */
    void introduce(Match match) {
        int place = 0;
        while (place < matches.size()
                && matches.get(place).cue().strength() >= match.cue().strength()) {
            place++;
        }
        if (place == 0) {
            earlierOccurrences = Math.max(0, alone - (titled ? 2 : 1));
        }
        matches.add(place, match);
        if (matches.size() > MOST_KEPT) {
            matches.remove(MOST_KEPT);
        }
    }

    /** Notes that its words occur, alone or within a longer phrase. */
    void occur() {
        occurrences++;
    }

    /** The mention that stands for all of them. */
    Phrase phrase() {
        if (!matches.isEmpty()) {
            return matches.get(0).phrase();
        }
        return mentions.isEmpty() ? first : mentions.get(0);
    }

    List<Phrase> mentions() {
        return mentions;
    }

    List<Match> matches() {
        return matches;
    }

    Emphasis emphasis() {
        return emphasis;
    }

    boolean isTitled() {
        return titled;
    }

    int timesAlone() {
        return alone;
    }

    int occurrences() {
        return Math.max(occurrences, alone);
    }

    /** How often the text used it before the place that best introduces it. */
    int earlierOccurrences() {
        return earlierOccurrences;
    }
}
