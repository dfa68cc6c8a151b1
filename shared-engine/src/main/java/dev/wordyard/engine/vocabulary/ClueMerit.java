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
    private static final double ANECDOTE = -0.8;

    private static final int FACTS_IN_A_DEFINITION = 4;
    private static final int FACTS_AROUND_A_BLANK = 6;
    /** "One of the most common tools of project management" spends this many words on saying nothing. */
    private static final int WORDS_OF_A_REMARK = 4;

    private static final Pattern EXPLAINED = Pattern.compile(
            "____(?:, (?:which|in which|where|whereby|meaning|that is|or the|an?|the|\\w+ing|котор\\p{L}+|то есть) |—|: )");
    private static final Pattern SUBJECT = Pattern.compile("^(?:(?:In|During) )?(?:(?:[Aa]n?|[Tt]he) )?____");
    /** Any other item of the list would fit the blank as well. */
    private static final Pattern LISTED = Pattern.compile(
            "(?:, |: |such as |includ\\w+ )(?:the |an? )?____(?:, (?!which|or |in )(?:[\\w-]+ ){0,2}[\\w-]+,|,? and )"
                    + "|[:,] (?:[\\w-]+ ){0,2}[\\w-]+,? and (?:the |an? )?____[.,;]");

    private static final Pattern EXAMPLE = Pattern.compile(
            "(?i)(?!\\p{L})(?:examples?|for instance|suppose|imagine|consider|1\\d{3}s?|20\\d\\ds?)(?!\\p{L})");
    private static final Pattern REMARK = Pattern.compile(
            "(?i)^(?:\\S+ ){0,5}?(?:one of the|another|common(?:ly)?|important|key|popular|well-\\w+|best-known"
                    + "|crucial|traditional|classic|coined|widely|useful)(?!\\p{L})");

    private ClueMerit() {}

    /** @param isSentence whether the clue is a sentence with a blank for the term, and not a definition */
    static double of(String clue, boolean isSentence, Word term, Grammar grammar) {
        int blanks = clue.split(Giveaways.BLANK, -1).length - 1;
        int wanted = (isSentence ? FACTS_AROUND_A_BLANK : FACTS_IN_A_DEFINITION)
                + (REMARK.matcher(clue).find() ? WORDS_OF_A_REMARK : 0);
        return PER_BLANK * blanks
                + PER_MISSING_FACT * Math.max(0, wanted - facts(clue, term, grammar))
                + (ClueText.isAboutTheText(clue) ? ABOUT_THE_TEXT : 0)
                + (isSentence ? setting(clue) : 0);
    }

    private static double setting(String sentence) {
        return (EXPLAINED.matcher(sentence).find() ? BLANK_IS_EXPLAINED : 0)
                + (SUBJECT.matcher(sentence).find() ? BLANK_IS_SUBJECT : 0)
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
