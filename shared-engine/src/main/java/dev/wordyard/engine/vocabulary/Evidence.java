package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Token.Emphasis;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/**
 * What makes a candidate look like something that the author would put in a glossary, and how much each sign counts.
 *
 * <p>The weights are on the scale of a cue's strength, where 5 is an outright definition. They come from a logistic
 * regression on English textbook sections and their glossaries, except for those of emphasis, which plain text lacks.
 */
enum Evidence {
    // How the text introduces it
    BEST_CUE(1, it -> it.candidate().strongestCue()),
    CUE_AT_FIRST_USE(0.2, it -> it.candidate().cueAtFirstUse()),
    PAUSE_AFTER_FIRST_USE(1.2, it -> when(it.candidate().firstUse().isBeforeAPause())),
    TAKEN_UP_AS_SUBJECT(1.5, it -> when(it.candidate().isTakenUp())),

    // How much the text makes of it
    BOLD(10, it -> when(it.candidate().emphasis() == Emphasis.BOLD)),
    ITALIC(3, it -> when(it.candidate().emphasis() == Emphasis.ITALIC)),
    IN_A_HEADING(2.4, it -> when(it.candidate().isTitled())),
    USES(1.5, it -> logOf(it.candidate().timesAlone(), Evidence.MOST_USES_COUNTED)),
    USED_ONCE(-1.7, it -> when(it.candidate().occurrences() == 1)),
    /** A term has its own passage. A phrase that turns up from start to end is part of the background. */
    SCATTERED(-1.9, it -> (double) it.candidate().span() / it.survey().length()),

    // Its wording
    ONE_WORD(-2.7, it -> when(it.isOneWord())),
    LETTERS_OF_ONE_WORD(0.2, it -> it.isOneWord() ? Math.min(it.head().length(), Evidence.LONG_WORD) : 0),
    COMMON_WORD(-4, it -> it.isOneWord() ? it.commonness(it.head()) : 0),
    VAGUE_WORD(-1.5, it -> when(it.isOneWord() && it.grammar().isVague(it.head()))),
    INITIALS(1.5, it -> when(it.isOneWord() && it.last().isAcronym())),
    COMMON_HEAD(-1.4, it -> it.isOneWord() ? 0 : it.commonness(it.head())),
    COMMON_FIRST_WORD(-1.4, it -> it.isOneWord() ? 0 : it.commonness(it.first().lower())),
    IN_A_FAMILY(1.6, it -> it.isOneWord() ? 0 : logOf(it.survey().family(it.phrase()), Evidence.LARGE_FAMILY)),
    PROPER_NAME(-2.7, it -> when(it.isName()));

    /** A word that fills the whole book is its subject, and more uses make it no likelier a term. */
    private static final int MOST_USES_COUNTED = 10;

    private static final int LONG_WORD = 14;
    private static final int LARGE_FAMILY = 5;

    private final double weight;

    @SuppressWarnings("ImmutableEnumChecker") // Every measure is a lambda with no state.
    private final ToDoubleFunction<Subject> measure;

    Evidence(double weight, ToDoubleFunction<Subject> measure) {
        this.weight = weight;
        this.measure = measure;
    }

    static double score(Candidate candidate, Survey survey) {
        Subject subject = new Subject(candidate, survey.spelledOut(candidate.phrase()), survey);
        return Arrays.stream(values())
                .mapToDouble(evidence -> evidence.weight * evidence.measure.applyAsDouble(subject))
                .sum();
    }

    private static double when(boolean holds) {
        return holds ? 1 : 0;
    }

    private static double logOf(int count, int most) {
        return StrictMath.log(Math.max(1, Math.min(count, most)));
    }

    /** The candidate being weighed, with the phrase that stands for it. */
    private record Subject(Candidate candidate, Phrase phrase, Survey survey) {
        Grammar grammar() {
            return survey.grammar();
        }

        boolean isOneWord() {
            return phrase.tokens().size() == 1;
        }

        Token first() {
            return phrase.tokens().get(0);
        }

        Token last() {
            return phrase.tokens().get(phrase.tokens().size() - 1);
        }

        String head() {
            return phrase.tokens().get(grammar().head(phrase.words())).lower();
        }

        double commonness(String word) {
            return grammar().commonness(word);
        }

        /** The Stamp Act and Boyle's law have capitals too, but are terms. */
        boolean isName() {
            boolean endsInName = !isOneWord() && last().isCapitalised() && !last().isAcronym();
            return (endsInName || survey.isName(phrase)) && !grammar().isTechnical(head());
        }
    }
}
