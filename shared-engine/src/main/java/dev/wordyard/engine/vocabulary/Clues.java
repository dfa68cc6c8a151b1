package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.MarkedSentence.Match;
import dev.wordyard.engine.vocabulary.Token.Emphasis;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses a candidate's clue: the author's definition where there is one, else a sentence with a blank in it. */
final class Clues {
    /** @param merit how well it should read, on the scale of a cue's strength */
    record Clue(Entry entry, double merit) {}

    private static final int FEWEST_IN_A_DEFINITION = 4;
    private static final int FEWEST_AROUND_A_BLANK = 7;
    private static final int TELLING_SENTENCE = 11;
    private static final double DEFINITION_BONUS = 1.5;
    private static final double BLANK_PENALTY = 1.2;
    private static final double WEAK_PENALTY = 2;
    /** That of a plain sentence with one blank. A term with nothing better is left out. */
    private static final double LOWEST_MERIT = -BLANK_PENALTY;
    /** An author sets a term in bold where it is explained. */
    private static final double BOLD_MERIT = 4;

    private final Survey survey;

    Clues(Survey survey) {
        this.survey = survey;
    }

    Optional<Clue> bestFor(Candidate candidate) {
        List<Clue> clues = new ArrayList<>();
        for (Match match : candidate.matches()) {
            Word term = Word.of(survey.headword(match.phrase(), match.cue().inflected()));
            defining(term, match).ifPresent(clues::add);
            blanked(term, match.phrase(), match.cue().strength()).ifPresent(clues::add);
        }
        for (Phrase mention : candidate.mentions()) {
            boolean bold = mention.emphasis() == Emphasis.BOLD;
            if (bold || (!hasGoodClue(clues) && survey.isHeadword(mention))) {
                blanked(Word.of(survey.headword(mention, false)), mention, meritOf(mention.emphasis()))
                        .ifPresent(clues::add);
            }
        }
        return clues.stream().filter(clue -> clue.merit() >= LOWEST_MERIT).max(Comparator.comparingDouble(Clue::merit));
    }

    private static double meritOf(Emphasis emphasis) {
        return switch (emphasis) {
            case BOLD -> BOLD_MERIT;
            case ITALIC -> BOLD_MERIT / 2;
            case NONE -> 0;
        };
    }

    private static boolean hasGoodClue(List<Clue> clues) {
        return clues.stream().anyMatch(clue -> clue.merit() >= LOWEST_MERIT);
    }

    private Optional<Clue> defining(Word term, Match match) {
        String text = ClueText.definition(survey.grammar().standalone(match.definition()));
        return ClueText.leansOnContext(text) || ClueText.isFragment(text) || ClueText.isFragment(match.definition())
                ? Optional.empty()
                : clue(term, text, FEWEST_IN_A_DEFINITION, match.cue().strength() + DEFINITION_BONUS);
    }

    /** "This is called ____" says nothing alone, so such a sentence brings the one before it along. */
    private Optional<Clue> blanked(Word term, Phrase phrase, double merit) {
        Sentence sentence = phrase.sentence();
        if (sentence.isQuestion()) {
            return Optional.empty();
        }
        String text = ClueText.sentence(sentence.text().substring(0, phrase.start())
                + Giveaways.BLANK
                + sentence.text().substring(phrase.end()));
        if (!ClueText.leansOnContext(text)) {
            return clue(term, text, FEWEST_AROUND_A_BLANK, merit);
        }
        String both = survey.before(sentence)
                .map(before -> ClueText.sentence(before.text()) + " " + text)
                .filter(joined -> joined.length() <= ClueText.LONGEST)
                .orElse(text);
        return clue(term, both, FEWEST_AROUND_A_BLANK, merit - (both.equals(text) ? WEAK_PENALTY : 0));
    }

    private static Optional<Clue> clue(Word term, String text, int fewestWords, double merit) {
        String safe = Giveaways.of(term).hiddenIn(text);
        if (ClueText.wordCount(safe) < fewestWords || safe.length() > ClueText.LONGEST) {
            return Optional.empty();
        }
        boolean weak = ClueText.isAboutTheText(safe)
                || (text.contains(Giveaways.BLANK) && ClueText.wordCount(safe) < TELLING_SENTENCE);
        int blanks = safe.split(Giveaways.BLANK, -1).length - 1;
        return Optional.of(new Clue(new Entry(term, safe), merit - BLANK_PENALTY * blanks - (weak ? WEAK_PENALTY : 0)));
    }
}
