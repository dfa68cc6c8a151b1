package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.MarkedSentence.Match;
import dev.wordyard.engine.vocabulary.Token.Emphasis;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Chooses a candidate's clue: the author's definition where there is one, else a sentence with a blank in it. Either
 * may bring a neighbouring sentence along when it says too little alone.
 */
final class Clues {
    /**
     * @param merit how well it should lead to the term, on the scale of a cue's strength
     * @param defines whether it is the text's definition of the term
     * @param phrase the mention of the term that it was written from
     * @param cue the strength of the cue at that mention, or 0
     */
    record Clue(Entry entry, double merit, boolean defines, Phrase phrase, double cue) {}

    /** One way to word a clue, and what its place in the text is worth. */
    private record Draft(Word term, String text, boolean isSentence, double merit) {
        Draft reworded(String newText, double change) {
            return new Draft(term, newText, isSentence, merit + change);
        }
    }

    private static final int FEWEST_IN_A_DEFINITION = 4;
    private static final int FEWEST_AROUND_A_BLANK = 7;
    private static final int MOST_BLANKS = 3;
    private static final double DEFINITION = 1.5;
    private static final double FIRST_USE = 0.8;
    /** The first sentence about a term says what it is. Later ones give details. */
    private static final double FIRST_AS_SUBJECT = 0.6;

    private static final double SECOND_SENTENCE = -0.6;
    private static final double MISSING_CONTEXT = -2;
    /** An author sets a term in bold where it is explained. */
    private static final double BOLD = 5;
    /** A term with nothing better is left out. */
    private static final double LOWEST_MERIT = -1.2;
    /** A cue this strong names the term: "… is called X". */
    private static final double NAMING_CUE = 4;

    private static final double OUTRIGHT_CUE = 5.2;
    /** With a clue this good, the sentences that merely use the term are not worth reading. */
    private static final double GOOD_MERIT = 3;

    private final DocumentIndex index;

    Clues(DocumentIndex index) {
        this.index = index;
    }

    List<Clue> bestFirst(Candidate candidate) {
        List<Clue> clues = new ArrayList<>();
        for (Match match : candidate.matches()) {
            clues.addAll(judged(
                    introducing(match, candidate), match.phrase(), match.cue().strength()));
        }
        boolean hasGoodClue = clues.stream().anyMatch(clue -> clue.merit() >= GOOD_MERIT);
        for (Phrase mention : candidate.mentions()) {
            if (mention.emphasis() == Emphasis.BOLD || (!hasGoodClue && index.isHeadword(mention))) {
                Word term = Word.of(index.headword(mention, false));
                clues.addAll(judged(blanked(term, mention, meritOfPlace(mention, candidate)), mention, 0));
            }
        }
        return clues.stream()
                .filter(clue -> clue.merit() >= LOWEST_MERIT)
                .sorted(Comparator.comparingDouble(Clue::merit).reversed())
                .toList();
    }

    private static double meritOfPlace(Phrase phrase, Candidate candidate) {
        double emphasis = switch (phrase.emphasis()) {
            case BOLD -> BOLD;
            case ITALIC -> BOLD / 2;
            case NONE -> 0;
        };
        Optional<Phrase> firstAsSubject =
                candidate.mentions().stream().filter(Phrase::opensSentence).findFirst();
        return emphasis
                + (phrase.equals(candidate.firstUse()) ? FIRST_USE : 0)
                + (firstAsSubject.equals(Optional.of(phrase)) ? FIRST_AS_SUBJECT : 0);
    }

    private List<Draft> introducing(Match match, Candidate candidate) {
        Phrase phrase = match.phrase();
        Word term = Word.of(index.headword(phrase, match.cue().inflected()));
        double merit = match.cue().strength() + meritOfPlace(phrase, candidate);
        List<Draft> drafts = new ArrayList<>();
        String text = ClueText.definition(index.grammar().standalone(match.definition()));
        if (ClueText.wordCount(text) >= fewestInADefinition(match.cue().strength())
                && !ClueText.leansOnContext(text)
                && !ClueText.isFragment(text)
                && !ClueText.isFragment(match.definition())) {
            Draft definition = new Draft(term, text, false, merit + DEFINITION);
            drafts.add(definition);
            sequel(term, phrase)
                    .ifPresent(next -> drafts.add(definition.reworded(text + ". " + next, SECOND_SENTENCE)));
        }
        List<Draft> sentences = blanked(term, phrase, merit);
        drafts.addAll(sentences);
        if (!match.cue().defines() && match.cue().strength() >= NAMING_CUE) {
            sentences.stream()
                    .limit(1)
                    .forEach(draft -> withLeadIn(draft, phrase, SECOND_SENTENCE).ifPresent(drafts::add));
        }
        return drafts;
    }

    private List<Draft> blanked(Word term, Phrase phrase, double merit) {
        Sentence sentence = phrase.sentence();
        // The words before "(____)" would spell the initials out.
        boolean isBracketedInitials =
                phrase.wordBefore().equals("(") && phrase.tokens().get(0).isAcronym();
        if (sentence.isQuestion() || isBracketedInitials) {
            return List.of();
        }
        String whole = ClueText.sentence(sentence.text().substring(0, phrase.start())
                + Giveaways.BLANK
                + sentence.text().substring(phrase.end()));
        // In "____ does this, and the other does that", the second half is another term's clue.
        String text = ClueText.clauseOfBlank(whole, index.grammar())
                .filter(clause -> ClueText.wordCount(clause) >= FEWEST_AROUND_A_BLANK)
                .filter(clause -> ClueScore.facts(clause, term, index.grammar()) >= FEWEST_IN_A_DEFINITION)
                .orElse(whole);
        Draft alone = new Draft(term, text, true, merit);
        List<Draft> drafts = new ArrayList<>();
        // "This is called ____" says nothing alone, so such a sentence brings the one before it along.
        if (ClueText.leansOnContext(text)) {
            drafts.add(alone.reworded(text, MISSING_CONTEXT));
            withLeadIn(alone, phrase, 0).ifPresent(drafts::add);
        } else {
            drafts.add(alone);
            sequel(term, phrase).ifPresent(next -> drafts.add(alone.reworded(text + " " + next, SECOND_SENTENCE)));
        }
        return drafts;
    }

    private Optional<Draft> withLeadIn(Draft draft, Phrase phrase, double change) {
        return index.before(phrase.sentence())
                .filter(before -> !before.isQuestion())
                .map(before -> draft.reworded(ClueText.sentence(before.text()) + " " + draft.text(), change));
    }

    /** The next sentence, if it goes on about the same thing. */
    private Optional<String> sequel(Word term, Phrase phrase) {
        return index.after(phrase.sentence())
                .filter(next -> !next.isQuestion())
                .map(next -> ClueText.sentence(next.text()))
                .filter(next ->
                        ClueText.leansOnContext(next) || Giveaways.of(term).appearsIn(next));
    }

    /** Three words can define, as "группа сходных клеток" does, where the text says outright that they do. */
    private static int fewestInADefinition(double cue) {
        return cue >= OUTRIGHT_CUE ? FEWEST_IN_A_DEFINITION - 1 : FEWEST_IN_A_DEFINITION;
    }

    private List<Clue> judged(List<Draft> drafts, Phrase phrase, double cue) {
        List<Clue> clues = new ArrayList<>();
        for (Draft draft : drafts) {
            String safe = Giveaways.of(draft.term()).hiddenIn(draft.text());
            int fewestWords = draft.isSentence() ? FEWEST_AROUND_A_BLANK : fewestInADefinition(cue);
            if (ClueText.wordCount(safe) >= fewestWords
                    && safe.length() <= ClueText.LONGEST
                    && ClueScore.blanks(safe) <= MOST_BLANKS
                    && !index.grammar().wording().matches(Wording.Rule.SAYS_NOTHING, safe)) {
                double wording = ClueScore.of(safe, draft.isSentence(), draft.term(), index.grammar());
                clues.add(new Clue(
                        new Entry(draft.term(), safe), draft.merit() + wording, !draft.isSentence(), phrase, cue));
            }
        }
        return clues;
    }
}
