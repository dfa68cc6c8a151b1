package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Wording.Rule;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Judges by its wording alone how well a clue leads to its term, on the scale of a cue's strength. */
final class ClueScore {
    private static final double PER_BLANK = -1.2;
    /** A second sentence needs a blank of its own, which hides nothing more. */
    private static final double PER_LATER_BLANK = -0.3;

    private static final double PER_MISSING_FACT = -0.9;
    private static final double ABOUT_THE_TEXT = -2;
    private static final double BLANK_IS_EXPLAINED = 1;
    private static final double BLANK_IS_SUBJECT = 0.5;
    /** Any other item of the list would fit the blank as well. */
    private static final double BLANK_IS_LISTED = -3;

    private static final double BLANK_IN_PASSING = -1;
    private static final double EXAMPLE = -0.8;
    private static final double HEDGE = -0.4;
    private static final double REFERS_BACK = -3;
    private static final double FORMULA = -3;
    /** A clue longer than a line and a half is hard to follow. */
    private static final double PER_EXTRA_LETTER = -0.004;

    private static final int EASY_LENGTH = 170;

    private static final int FACTS_IN_A_DEFINITION = 5;
    private static final int FACTS_AROUND_A_BLANK = 7;
    /** A sentence that does not introduce the term tells a detail of it, and one detail fits many terms. */
    private static final int FACTS_IN_A_DETAIL = 9;

    /** "One of the most common tools of project management" spends this many words on saying nothing. */
    private static final int WORDS_OF_A_REMARK = 4;

    private ClueScore() {}

    /** @param isSentence whether the clue is a sentence with a blank for the term, and not a definition */
    static double of(Entry entry, boolean isSentence, Grammar grammar) {
        String clue = entry.definition();
        Wording wording = grammar.wording();
        return costOfBlanks(clue)
                + PER_MISSING_FACT * missingFacts(entry, isSentence, grammar)
                + (ClueText.isAboutTheText(clue) ? ABOUT_THE_TEXT : 0)
                + (wording.matches(Rule.FORMULA, clue) ? FORMULA : 0)
                + (wording.matches(Rule.HEDGE, ClueText.sentencesOf(clue).get(0)) ? HEDGE : 0)
                + PER_EXTRA_LETTER * Math.max(0, clue.length() - EASY_LENGTH)
                + (isSentence ? placeOfBlank(clue, wording) : backReference(clue, wording));
    }

    static int missingFacts(Entry entry, boolean isSentence, Grammar grammar) {
        int wanted = (isSentence ? factsAroundABlank(entry.definition(), grammar.wording()) : FACTS_IN_A_DEFINITION)
                + (grammar.wording().matches(Rule.REMARK, entry.definition()) ? WORDS_OF_A_REMARK : 0);
        return Math.max(0, wanted - facts(entry.definition(), entry.term(), grammar));
    }

    private static int factsAroundABlank(String clue, Wording wording) {
        boolean introduces =
                wording.matches(Rule.BLANK_IS_EXPLAINED, clue) || wording.matches(Rule.BLANK_IS_NAMED, clue);
        return introduces ? FACTS_AROUND_A_BLANK : FACTS_IN_A_DETAIL;
    }

    private static double costOfBlanks(String clue) {
        int inOneSentence = ClueText.sentencesOf(clue).stream()
                .mapToInt(ClueScore::blanks)
                .filter(count -> count > 0)
                .findFirst()
                .orElse(0);
        return PER_BLANK * inOneSentence + PER_LATER_BLANK * (blanks(clue) - inOneSentence);
    }

    private static double placeOfBlank(String sentence, Wording wording) {
        boolean explained = wording.matches(Rule.BLANK_IS_EXPLAINED, sentence);
        boolean subject = wording.matches(Rule.BLANK_IS_SUBJECT, sentence);
        return (explained ? BLANK_IS_EXPLAINED : 0)
                + (subject ? BLANK_IS_SUBJECT : 0)
                + (explained || subject || wording.matches(Rule.BLANK_IS_NAMED, sentence) ? 0 : BLANK_IN_PASSING)
                + (wording.matches(Rule.BLANK_IS_LISTED, sentence) ? BLANK_IS_LISTED : 0)
                + (wording.matches(Rule.EXAMPLE, sentence) ? EXAMPLE : 0);
    }

    /** "A telescope based on this design" needs the sentence before it. */
    private static double backReference(String definition, Wording wording) {
        return wording.matches(Rule.REFERS_BACK, definition) ? REFERS_BACK : 0;
    }

    static int blanks(String clue) {
        return clue.split(Giveaways.BLANK, -1).length - 1;
    }

    /** How many different nouns, verbs and adjectives it has that are neither vague nor part of the term. */
    static int facts(String clue, Word term, Grammar grammar) {
        List<Token> tokens = Sentence.of(clue, false).tokens();
        List<Role> roles = grammar.roles(tokens);
        Set<String> stems = new HashSet<>();
        for (int at = 0; at < tokens.size(); at++) {
            String word = tokens.get(at).lower();
            if (roles.get(at) != Role.OTHER && !grammar.isVague(word)) {
                stems.add(grammar.stem(word));
            }
        }
        Sentence.of(term.display(), false).tokens().forEach(token -> stems.remove(grammar.stem(token.lower())));
        return stems.size();
    }
}
