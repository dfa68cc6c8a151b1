package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.MarkedSentence.Match;
import dev.wordyard.engine.vocabulary.Token.Emphasis;
import java.util.ArrayList;
import java.util.List;

/** A phrase that may be a term, and everything that one document shows about it. */
final class Candidate {
    /** Enough to choose a clue from, however long the book. */
    private static final int MOST_KEPT = 12;
    /** A term is explained within this many sentences of its first use. */
    private static final int PASSAGE = 4;

    private final List<Phrase> mentions = new ArrayList<>();
    private final List<Match> matches = new ArrayList<>();
    private final List<Candidate> listedWith = new ArrayList<>();
    private Phrase firstUse;
    private Emphasis emphasis = Emphasis.NONE;
    private boolean titled;
    private boolean wholeTitle;
    private int alone;
    private int occurrences;
    private boolean takenUp;
    private int usesInPassage;
    private int usesBeforeCue;
    private int cuePosition;
    private int firstPosition;
    private int lastPosition;

    Candidate(Phrase first) {
        this.firstUse = first;
    }

    /** Notes a place where the candidate is a whole noun phrase, in the sentence at this position. */
    void mention(Phrase phrase, int position) {
        alone++;
        if (phrase.sentence().heading()) {
            titled = true;
            wholeTitle |=
                    position > 0 && phrase.opensSentence() && phrase.wordAfter().isEmpty();
            return;
        }
        if (mentions.isEmpty()) {
            firstUse = phrase;
            firstPosition = position;
        } else if (position == lastPosition + 1 && phrase.opensSentence()) {
            takenUp = true;
        }
        lastPosition = position;
        boolean stronger = phrase.emphasis().compareTo(emphasis) > 0;
        if (stronger) {
            emphasis = phrase.emphasis();
            mentions.add(0, phrase);
        } else if (mentions.size() < MOST_KEPT) {
            mentions.add(phrase);
        }
    }

    /** Notes a cue that points at it. The strongest are kept, and among equals the earliest. */
    void introduce(Match match, int position) {
        int place = 0;
        while (place < matches.size()
                && matches.get(place).cue().strength() >= match.cue().strength()) {
            place++;
        }
        if (place == 0) {
            cuePosition = position;
        }
        matches.add(place, match);
        if (matches.size() > MOST_KEPT) {
            matches.remove(MOST_KEPT);
        }
    }

    /** Notes that its words occur, alone or within a longer phrase. Comes after every mention and cue. */
    void occur(Sentence sentence, int position) {
        occurrences++;
        if (!sentence.heading()) {
            usesInPassage += position > firstPosition && position <= firstPosition + PASSAGE ? 1 : 0;
            usesBeforeCue += position < cuePosition ? 1 : 0;
        }
    }

    void listWith(Candidate neighbour) {
        if (listedWith.size() < MOST_KEPT) {
            listedWith.add(neighbour);
        }
    }

    /** The mention that stands for all of them. */
    Phrase phrase() {
        if (!matches.isEmpty()) {
            return matches.get(0).phrase();
        }
        return mentions.isEmpty() ? firstUse : mentions.get(0);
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

    /** Whether it is all of a heading, other than the document's title. */
    boolean isWholeTitle() {
        return wholeTitle;
    }

    /** The share of its mentions that are in this context. */
    double share(MentionContext context, Grammar grammar) {
        return (double) mentions.stream()
                        .filter(mention -> context.holdsFor(mention, grammar))
                        .count()
                / Math.max(1, mentions.size());
    }

    int usesInPassage() {
        return usesInPassage;
    }

    int usesBeforeCue() {
        return usesBeforeCue;
    }

    /** The strongest cue to anything that stands next to it in a list. */
    double cueOfNeighbours() {
        return listedWith.stream().mapToDouble(Candidate::strongestCue).max().orElse(0);
    }

    int timesAlone() {
        return alone;
    }

    int occurrences() {
        return Math.max(occurrences, alone);
    }

    /** Its first mention in running text, if it has one. */
    Phrase firstUse() {
        return firstUse;
    }

    double strongestCue() {
        return matches.isEmpty() ? 0 : matches.get(0).cue().strength();
    }

    /** Whether one sentence mentions it and the next opens with it. */
    boolean isTakenUp() {
        return takenUp;
    }

    /** How many sentences lie between its first use and its last. */
    int span() {
        return lastPosition - firstPosition;
    }
}
