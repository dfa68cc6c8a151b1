package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.MarkedSentence.Match;
import java.util.List;

/**
 * Scores a candidate by how much it looks like something that the author would put in a glossary. The weights are on
 * the scale of a cue's strength, where 5 is an outright definition.
 */
final class Ranking {
    private static final double SECOND_CUE = 0.35;
    private static final double USED_BEFORE_DEFINED = -0.4;
    private static final double SURE_CUE = 3.6;
    private static final double DOUBT_PER_USE = 0.3;
    private static final double GLOSSED = 1;
    private static final double BOLD = 7;
    private static final double ITALIC = 2;
    private static final double IN_A_HEADING = 1.7;
    private static final double USED_ALONE = 0.8;
    private static final double USED_AT_ALL = 0.65;
    private static final double COMMON_WORD = -1.8;
    private static final double VAGUE_WORD = -2;
    private static final double INITIALS = -1;
    private static final double SEVERAL_WORDS = 0.5;
    private static final double COMMON_WORDS = -0.7;
    private static final double TECHNICAL_HEAD = 0.6;
    private static final double VAGUE_HEAD = -0.6;
    private static final double IN_A_FAMILY = 1.2;
    private static final double PROPER_NAME = -2;
    /** A word that fills the whole book is its subject, and more uses make it no likelier a term. */
    private static final int MOST_USES_COUNTED = 10;

    private static final int LARGEST_FAMILY_COUNTED = 5;

    private Ranking() {}

    static double score(Candidate candidate, Survey survey) {
        return introduction(candidate) + prominence(candidate) + wording(candidate.phrase(), survey);
    }

    private static double introduction(Candidate candidate) {
        List<Match> matches = candidate.matches();
        if (matches.isEmpty()) {
            return 0;
        }
        double second = matches.size() > 1 ? matches.get(1).cue().strength() : 0;
        double best = matches.get(0).cue().strength();
        // A weak cue fits by chance, and a phrase that the text has long been using has had many chances.
        double trust = best >= SURE_CUE ? 1 : 1 / (1 + DOUBT_PER_USE * candidate.earlierOccurrences());
        return trust * best
                + (candidate.phrase().isGlossed() ? trust * GLOSSED : 0)
                + SECOND_CUE * second
                + USED_BEFORE_DEFINED * Math.log1p(Math.min(MOST_USES_COUNTED, candidate.earlierOccurrences()));
    }

    private static double prominence(Candidate candidate) {
        double emphasis = switch (candidate.emphasis()) {
            case BOLD -> BOLD;
            case ITALIC -> ITALIC;
            case NONE -> 0;
        };
        return emphasis
                + (candidate.isTitled() ? IN_A_HEADING : 0)
                + USED_ALONE * logOf(candidate.timesAlone(), MOST_USES_COUNTED)
                + USED_AT_ALL * logOf(candidate.occurrences(), MOST_USES_COUNTED);
    }

    private static double wording(Phrase phrase, Survey survey) {
        Grammar grammar = survey.grammar();
        List<String> words = phrase.words();
        String head = words.get(grammar.head(words));
        double commonness =
                words.stream().mapToDouble(grammar::commonness).min().orElse(1);
        Token last = phrase.tokens().get(words.size() - 1);
        boolean endsInName = words.size() > 1 && last.isCapitalised() && !last.isAcronym();
        double name = (endsInName || survey.isName(phrase)) && !grammar.isTechnical(head) ? PROPER_NAME : 0;
        if (words.size() == 1) {
            return name
                    + COMMON_WORD * commonness
                    + (last.isAcronym() ? INITIALS : 0)
                    + (grammar.isVague(head) ? VAGUE_WORD : 0);
        }
        return name
                + SEVERAL_WORDS
                + COMMON_WORDS * commonness
                + (grammar.isTechnical(head) ? TECHNICAL_HEAD : grammar.isVague(head) ? VAGUE_HEAD : 0)
                + IN_A_FAMILY * logOf(survey.family(phrase), LARGEST_FAMILY_COUNTED);
    }

    private static double logOf(int count, int most) {
        return Math.log(Math.max(1, Math.min(count, most)));
    }
}
