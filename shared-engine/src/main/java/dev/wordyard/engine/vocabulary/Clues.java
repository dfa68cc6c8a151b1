package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Token.Emphasis;
import dev.wordyard.engine.words.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses a candidate's clue among its {@link Drafts}, and joins two of them when the best says too little alone. */
final class Clues {
    /** @param merit how well it should lead to the term, on the scale of a cue's strength */
    record Clue(Entry entry, double merit, Draft draft) {
        /** Whether it is the text's definition of the term. */
        boolean defines() {
            return !draft.isSentence();
        }

        Phrase phrase() {
            return draft.phrase();
        }

        double cue() {
            return draft.cue();
        }
    }

    private static final int MOST_BLANKS = 3;
    /** A term with nothing better is left out. */
    private static final double LOWEST_MERIT = -4.3;
    /** With a clue this good, the sentences that merely use the term are not worth reading. */
    private static final double GOOD_MERIT = 3;

    private static final Comparator<Clue> BEST_FIRST =
            Comparator.comparingDouble(Clue::merit).reversed();

    private final DocumentIndex index;

    Clues(DocumentIndex index) {
        this.index = index;
    }

    List<Clue> bestFirst(Candidate candidate) {
        Drafts drafts = new Drafts(index, candidate);
        List<Clue> clues = new ArrayList<>();
        candidate.matches().forEach(match -> clues.addAll(judged(drafts.introducing(match))));
        boolean hasGoodClue = clues.stream().anyMatch(clue -> clue.merit() >= GOOD_MERIT && saysEnough(clue));
        for (Phrase mention : candidate.mentions()) {
            if (mention.emphasis() == Emphasis.BOLD || (!hasGoodClue && index.isHeadword(mention))) {
                clues.addAll(judged(drafts.using(mention)));
            }
        }
        clues.removeIf(clue -> clue.merit() < LOWEST_MERIT);
        clues.sort(BEST_FIRST);
        joined(clues).ifPresent(clues::add);
        clues.sort(BEST_FIRST);
        return clues;
    }

    /** The best clue, followed by the best sentence about the term from elsewhere in the text. */
    private Optional<Clue> joined(List<Clue> bestFirst) {
        List<Clue> single = bestFirst.stream().filter(Clues::isOneSentence).toList();
        if (single.isEmpty() || saysEnough(bestFirst.get(0))) {
            return Optional.empty();
        }
        Clue best = single.get(0);
        return single.stream()
                .filter(other -> !other.defines()
                        && !other.phrase().sentence().equals(best.phrase().sentence())
                        && !ClueText.leansOnContext(other.draft().text()))
                .flatMap(other -> judged(best.draft().followedBy(other.draft().text())).stream())
                .findFirst();
    }

    private static boolean isOneSentence(Clue clue) {
        return ClueText.sentencesOf(clue.draft().text()).size() == 1;
    }

    private boolean saysEnough(Clue clue) {
        return ClueScore.missingFacts(clue.entry(), !clue.defines(), index.grammar()) == 0;
    }

    private List<Clue> judged(List<Draft> drafts) {
        return drafts.stream().flatMap(draft -> judged(draft).stream()).toList();
    }

    private Optional<Clue> judged(Draft draft) {
        String safe = Giveaways.of(draft.term()).hiddenIn(draft.text());
        if (!draft.reworded(safe, 0).isLongEnough()
                || safe.length() > ClueText.LONGEST
                || ClueScore.blanks(safe) > MOST_BLANKS
                || index.grammar().wording().matches(Wording.Rule.SAYS_NOTHING, safe)) {
            return Optional.empty();
        }
        Entry entry = new Entry(draft.term(), safe);
        return Optional.of(
                new Clue(entry, draft.merit() + ClueScore.of(entry, draft.isSentence(), index.grammar()), draft));
    }
}
