package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.MarkedSentence.Match;
import dev.wordyard.engine.vocabulary.Wording.Rule;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Words clues from one mention of a term: the author's definition, and the sentence with a blank in it. Either may
 * bring a neighbouring sentence along.
 */
final class Drafts {
    private static final double DEFINITION = 1.5;
    private static final double FIRST_USE = 0.4;
    /** Times the log of their number. An author explains a term early, and later builds on it. */
    private static final double EARLIER_MENTIONS = -1.4;

    private static final double UNDER_A_HEADING = 0.6;
    /** The first sentence about a term says what it is. Later ones give details. */
    private static final double FIRST_AS_SUBJECT = 0.6;

    private static final double MISSING_CONTEXT = -2;
    /** An author sets a term in bold where it is explained. */
    private static final double BOLD = 5;

    private static final int FACTS_IN_A_CLAUSE = 4;

    private final DocumentIndex index;
    private final Candidate candidate;
    private final Wording wording;

    Drafts(DocumentIndex index, Candidate candidate) {
        this.index = index;
        this.candidate = candidate;
        this.wording = index.grammar().wording();
    }

    /** From a place where a cue points at the term. */
    List<Draft> introducing(Match match) {
        Phrase phrase = match.phrase();
        Draft blanked = blanked(phrase, match.cue().inflected(), match.cue().strength());
        List<Draft> drafts = new ArrayList<>();
        definition(match, blanked).ifPresent(definition -> {
            drafts.add(definition);
            sequel(definition).ifPresent(drafts::add);
        });
        if (canBeBlanked(phrase)) {
            drafts.addAll(withNeighbours(blanked));
            if (!match.cue().defines() && match.cue().strength() >= Cue.SURE && !followsADefinition(phrase)) {
                withLeadIn(blanked, Draft.SECOND_SENTENCE).ifPresent(drafts::add);
            }
        }
        return drafts;
    }

    /** From a place where the text only uses the term. */
    List<Draft> using(Phrase mention) {
        return canBeBlanked(mention) ? withNeighbours(blanked(mention, false, 0)) : List.of();
    }

    /** A sentence that defines something else is that term's clue. */
    private boolean followsADefinition(Phrase phrase) {
        return index.before(phrase.sentence()).map(index::strongestCueIn).orElse(0.0) >= Cue.SURE;
    }

    private Optional<Draft> definition(Match match, Draft blanked) {
        Phrase phrase = match.phrase();
        String text = ClueText.definition(index.grammar().standalone(match.definition()));
        return Optional.of(new Draft(blanked.term(), text, false, blanked.merit() + DEFINITION, phrase, blanked.cue()))
                .filter(draft -> draft.isLongEnough()
                        && !ClueText.leansOnContext(text)
                        && !ClueText.isFragment(text)
                        && !ClueText.isFragment(match.definition())
                        && !wording.matches(Rule.PAIRS_OFF, phrase.sentence().text()));
    }

    private static boolean canBeBlanked(Phrase phrase) {
        // The words before "(____)" would spell the initials out.
        boolean isBracketedInitials =
                phrase.wordBefore().equals("(") && phrase.tokens().get(0).isAcronym();
        return !phrase.sentence().isQuestion() && !isBracketedInitials;
    }

    private Draft blanked(Phrase phrase, boolean inflected, double cue) {
        Word term = Word.of(index.headword(phrase, inflected));
        String sentence = phrase.sentence().text();
        String whole = ClueText.sentence(
                sentence.substring(0, phrase.start()) + Giveaways.BLANK + sentence.substring(phrase.end()));
        Draft draft = new Draft(term, whole, true, cue + meritOfPlace(phrase), phrase, cue);
        // In "____ does this, and the other does that", the second half is another term's clue.
        return ClueText.clauseOfBlank(whole, index.grammar())
                .map(clause -> draft.reworded(clause, 0))
                .filter(Draft::isLongEnough)
                .filter(clause -> ClueScore.facts(clause.text(), term, index.grammar()) >= FACTS_IN_A_CLAUSE)
                .orElse(draft);
    }

    private double meritOfPlace(Phrase phrase) {
        double emphasis = switch (phrase.emphasis()) {
            case BOLD -> BOLD;
            case ITALIC -> BOLD / 2;
            case NONE -> 0;
        };
        Optional<Phrase> firstAsSubject =
                candidate.mentions().stream().filter(Phrase::opensSentence).findFirst();
        return emphasis
                + (phrase.equals(candidate.firstUse()) ? FIRST_USE : 0)
                + EARLIER_MENTIONS * StrictMath.log1p(index.mentionsBefore(phrase, candidate))
                + (phrase.opensSentence() && index.followsHeading(phrase.sentence()) ? UNDER_A_HEADING : 0)
                + (firstAsSubject.equals(Optional.of(phrase)) ? FIRST_AS_SUBJECT : 0);
    }

    private List<Draft> withNeighbours(Draft alone) {
        List<Draft> drafts = new ArrayList<>();
        // "This is called ____" says nothing alone, so such a sentence brings the one before it along.
        if (ClueText.leansOnContext(alone.text())) {
            drafts.add(alone.reworded(alone.text(), MISSING_CONTEXT));
            withLeadIn(alone, 0).ifPresent(drafts::add);
        } else if (wording.matches(Rule.REFERS_BACK, alone.text())) {
            drafts.add(alone.reworded(alone.text(), MISSING_CONTEXT / 2));
            withLeadIn(alone, Draft.SECOND_SENTENCE).ifPresent(drafts::add);
        } else {
            drafts.add(alone);
        }
        sequel(drafts.get(0)).ifPresent(drafts::add);
        return drafts;
    }

    private Optional<Draft> withLeadIn(Draft draft, double change) {
        return index.before(draft.phrase().sentence())
                .filter(before -> !before.isQuestion())
                .map(before -> draft.reworded(ClueText.sentence(before.text()) + " " + draft.text(), change));
    }

    /** With the next sentence, if that goes on about the same thing. */
    private Optional<Draft> sequel(Draft draft) {
        return index.after(draft.phrase().sentence())
                .filter(next -> !next.isQuestion())
                .flatMap(next -> Optional.of(ClueText.sentence(next.text()))
                        .filter(text -> wording.matches(Rule.GOES_ON, next.text())
                                || ClueText.leansOnContext(text)
                                || Giveaways.of(draft.term()).appearsIn(text)))
                .map(draft::followedBy);
    }
}
