package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Word;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Judges by its wording alone how well a clue leads to its term, on the scale of a cue's strength. */
final class ClueMerit {
    private static final double PER_BLANK = -1.2;
    private static final double PER_MISSING_FACT = -0.9;
    private static final double ABOUT_THE_TEXT = -2;
    private static final double BLANK_IS_EXPLAINED = 1;
    private static final double BLANK_IS_SUBJECT = 0.5;
    private static final double BLANK_IS_LISTED = -1.5;
    private static final double BLANK_IN_PASSING = -1;
    private static final double ANECDOTE = -0.8;
    private static final double POINTS_OUTSIDE = -3;
    private static final double FORMULA = -3;
    /** Past a line and a half, a player loses the thread. */
    private static final double PER_EXTRA_LETTER = -0.008;

    private static final int EASY_LENGTH = 170;

    private static final int FACTS_IN_A_DEFINITION = 4;
    private static final int FACTS_AROUND_A_BLANK = 6;
    /** "One of the most common tools of project management" spends this many words on saying nothing. */
    private static final int WORDS_OF_A_REMARK = 4;

    private static final Pattern EXPLAINED = Pattern.compile(
            "____(?:, (?:which|in which|where|whereby|meaning|that is|or the|an?|the|\\w+ing|котор\\p{L}+|то есть) |—|: )");
    private static final Pattern SUBJECT = Pattern.compile("^(?:(?:In|During) )?(?:(?:[Aa]n?|[Tt]he) )?____");
    private static final Pattern NAMED = Pattern.compile(
            "(?:called|call .*|termed|term|as|is|are|be|form\\w*|concept of|or|\\p{IsCyrillic}[,:]?) (?:the |an? )?“?____|[—(:] ?(?:the |an? )?____");
    /** What follows a subject when the sentence says what it is or does, and not what became of it. */
    private static final Pattern TELLS_WHAT_IT_IS = Pattern.compile(
            "^(?:\\S+ )?____ (?:\\w+ly )?(?:occur|happen|involve|consist|contain|focus|allow|measure|describe|represent"
                    + "|comes? from|connect|carr|control|deal|(?:is|are) (?:used|made|formed|found|located|responsible|designed|(?:\\w+ed )?when))");

    private static final Pattern DEMONSTRATIVE =
            Pattern.compile("^[^.,]{0,60}? (?:this|these|the (?:former|latter|above)) (?!is |are )");
    /** Any other item of the list would fit the blank as well. */
    private static final Pattern LISTED = Pattern.compile(
            "(?:, |: |such as |includ\\w+ )(?:the |an? )?____(?:, (?!which|or |in )(?:[\\w-]+ ){0,2}[\\w-]+,|,? and )"
                    + "|[:,] (?:[\\w-]+ ){0,2}[\\w-]+,? and (?:the |an? )?____[.,;]");

    private static final Pattern EXAMPLE = Pattern.compile(
            "(?i)(?<!\\p{L})(?:examples?|for instance|suppose|imagine|consider|1\\d{3}s?|20\\d\\ds?)(?!\\p{L})");
    private static final Pattern REMARK = Pattern.compile(
            "(?i)^(?:\\S+ ){0,5}?(?:one of the|another|common(?:ly)?|important|key|popular|well-\\w+|best-known"
                    + "|crucial|traditional|classic|coined|widely|useful|simplest|easy|essential|critical|major|vital|integral|reason|response|recent)(?!\\p{L})");

    private ClueMerit() {}

    /** @param isSentence whether the clue is a sentence with a blank for the term, and not a definition */
    static double of(String clue, boolean isSentence, Word term, Grammar grammar) {
        int blanks = clue.split(Giveaways.BLANK, -1).length - 1;
        int wanted = (isSentence ? FACTS_AROUND_A_BLANK : FACTS_IN_A_DEFINITION)
                + (REMARK.matcher(clue).find() ? WORDS_OF_A_REMARK : 0);
        return PER_BLANK * blanks
                + PER_MISSING_FACT * Math.max(0, wanted - facts(clue, term, grammar))
                + (ClueText.isAboutTheText(clue) ? ABOUT_THE_TEXT : 0)
                + (clue.contains("=") || clue.startsWith("Where ") ? FORMULA : 0)
                + PER_EXTRA_LETTER * Math.max(0, clue.length() - EASY_LENGTH)
                + (isSentence ? setting(clue) : pointsOutside(clue));
    }

    /** "A telescope based on this design" needs the sentence before it. */
    private static double pointsOutside(String definition) {
        return DEMONSTRATIVE.matcher(definition).find() ? POINTS_OUTSIDE : 0;
    }

    private static double setting(String sentence) {
        boolean explained = EXPLAINED.matcher(sentence).find()
                || TELLS_WHAT_IT_IS.matcher(sentence).find();
        boolean subject = SUBJECT.matcher(sentence).find();
        return (explained ? BLANK_IS_EXPLAINED : 0)
                + (subject ? BLANK_IS_SUBJECT : 0)
                + (explained || subject || NAMED.matcher(sentence).find() ? 0 : BLANK_IN_PASSING)
                + (LISTED.matcher(sentence).find() ? BLANK_IS_LISTED : 0)
                + (EXAMPLE.matcher(sentence).find() ? ANECDOTE : 0);
    }

    /** How many different nouns, verbs and adjectives it has that are neither vague nor part of the term. */
    private static int facts(String clue, Word term, Grammar grammar) {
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
