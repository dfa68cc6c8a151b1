package dev.wordyard.engine.vocabulary;

import static dev.wordyard.engine.vocabulary.Sign.logOf;
import static dev.wordyard.engine.vocabulary.Sign.when;

import dev.wordyard.engine.vocabulary.Token.Emphasis;
import dev.wordyard.engine.vocabulary.Wording.Rule;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/**
 * What makes a candidate look like something that the author would put in a glossary, and how much each sign counts.
 *
 * <p>The weights are on the scale of a cue's strength, where 5 is an outright definition. They come from a logistic
 * regression on English textbook sections and their glossaries, except for those of emphasis, which plain text lacks.
 */
enum Evidence implements Sign<CandidateFeatures> {
    // How the text introduces it
    BEST_CUE(1, it -> it.candidate().strongestCue()),
    CUE_TO_ONE_WORD(0.24, it -> it.isOneWord() ? it.candidate().strongestCue() : 0),
    CUE_TO_ONLY_USE(
            0.4, it -> it.candidate().occurrences() == 1 ? it.candidate().strongestCue() : 0),
    /** What the text used freely before it said "X is a…" needed no defining. */
    USES_BEFORE_CUE(-0.9, it -> logOf(1 + it.candidate().usesBeforeCue(), Evidence.MOST_USES_COUNTED)),
    /** The sentence under a heading describes its topic, term or not. */
    CUE_UNDER_A_HEADING(-0.6, it -> when(it.isIntroducedUnderAHeading())),
    LISTED_WITH_A_TERM(0.3, it -> it.candidate().cueOfNeighbours()),

    // Where it first appears
    PAUSE_AFTER_FIRST_USE(1, it -> when(it.atFirstUse(MentionContext.BEFORE_A_PAUSE))),
    /** "Recall that…" brings back a term of another chapter. */
    FIRST_AS_A_REMINDER(-0.7, it -> when(it.atFirstUse(MentionContext.IN_A_REMINDER))),
    FIRST_IN_AN_EXAMPLE(-1.5, it -> when(it.atFirstUse(MentionContext.IN_AN_EXAMPLE))),
    FIRST_AMONG_NUMBERS(-0.4, it -> when(it.atFirstUse(MentionContext.AMONG_NUMBERS))),
    FIRST_IN_QUOTES(-2.7, it -> when(it.atFirstUse(MentionContext.QUOTED))),
    FIRST_BEFORE_OF(-1, it -> when(it.atFirstUse(MentionContext.BEFORE_OF))),

    // How the text goes on to use it
    TAKEN_UP_AS_SUBJECT(0.6, it -> when(it.candidate().isTakenUp())),
    OPENS_A_SENTENCE(0.7, it -> when(it.isEver(MentionContext.OPENS_SENTENCE))),
    FOLLOWS_IS(0.6, it -> when(it.isEver(MentionContext.AFTER_IS))),
    FOLLOWS_A(0.4, it -> when(it.isEver(MentionContext.INDEFINITE))),
    FOLLOWS_A_COLON(2.1, it -> it.share(MentionContext.AFTER_A_COLON)),
    GLOSSED(0.7, it -> it.share(MentionContext.GLOSSED)),
    PLURAL(-0.7, it -> it.share(MentionContext.PLURAL)),

    // How prominent it is
    BOLD(10, it -> when(it.candidate().emphasis() == Emphasis.BOLD)),
    ITALIC(4, it -> when(it.candidate().emphasis() == Emphasis.ITALIC)),
    IN_A_HEADING(2, it -> when(it.candidate().isTitled())),
    USES(0.8, it -> logOf(it.candidate().timesAlone(), Evidence.MOST_USES_COUNTED)),
    WHOLE_HEADING(0.7, it -> when(it.candidate().isWholeTitle())),
    USES_IN_ITS_PASSAGE(0.7, it -> logOf(1 + it.candidate().usesInPassage(), Evidence.MOST_USES_COUNTED)),
    USED_ONCE(-2.1, it -> when(it.candidate().occurrences() == 1)),
    /** A term has its own passage. A phrase that turns up from start to end is part of the background. */
    SCATTERED(-0.9, it -> (double) it.candidate().span() / it.index().length()),

    // Its wording
    ONE_WORD(-2.5, it -> when(it.isOneWord())),
    LETTERS_OF_ONE_WORD(0.13, it -> it.isOneWord() ? Math.min(it.head().length(), Evidence.LONG_WORD) : 0),
    VAGUE_WORD(-0.9, it -> when(it.isOneWord() && it.grammar().isVague(it.head()))),
    PASSING_ADJECTIVE(-1.6, it -> when(it.opensWith(Rule.PASSING_ADJECTIVE))),
    DESCRIBES_A_COMMONER_PHRASE(-0.6, it -> when(it.describesACommonerPhrase())),
    PEOPLE(-1.3, it -> when(it.grammar().wording().matches(Rule.PEOPLE, it.head()))),
    COMMON_HEAD(-1.1, it -> it.isOneWord() ? 0 : it.commonness(it.head())),
    IN_A_FAMILY(1.4, it -> it.isOneWord() ? 0 : logOf(it.index().family(it.phrase()), Evidence.LARGE_FAMILY)),
    FREQUENT_WORD(-5.3, it -> it.isOneWord() ? it.frequency(it.head()) : 0),
    FREQUENT_HEAD(-0.8, it -> it.isOneWord() ? 0 : it.frequency(it.head())),
    FREQUENT_FIRST_WORD(-1.7, it -> it.isOneWord() ? 0 : it.frequency(it.first().lower())),
    ABSTRACT_HEAD(0.3, it -> when(it.isAbstract())),
    CLASSIFYING_ADJECTIVE(0.4, it -> when(it.isClassified())),
    GERUND(-1.1, it -> when(it.isGerund())),
    HOLDS_OF(0.9, it -> when(it.holdsOf())),
    HOLDS_A_DIGIT(-1.7, it -> when(it.holdsADigit())),
    BARE_NAME(-1.3, it -> when(it.isBareName())),
    PROPER_NAME(-1.3, it -> when(it.isName()));

    /** A word that fills the whole book is its subject, and more uses make it no likelier a term. */
    private static final int MOST_USES_COUNTED = 10;

    private static final int LONG_WORD = 14;
    private static final int LARGE_FAMILY = 5;

    private final double weight;

    @SuppressWarnings("ImmutableEnumChecker") // Every measure is a lambda with no state.
    private final ToDoubleFunction<CandidateFeatures> measure;

    Evidence(double weight, ToDoubleFunction<CandidateFeatures> measure) {
        this.weight = weight;
        this.measure = measure;
    }

    static double score(Candidate candidate, DocumentIndex index) {
        CandidateFeatures features = CandidateFeatures.of(candidate, index);
        return Arrays.stream(values())
                .mapToDouble(evidence -> evidence.weigh(features))
                .sum();
    }

    @Override
    public double weight() {
        return weight;
    }

    @Override
    public double measure(CandidateFeatures features) {
        return measure.applyAsDouble(features);
    }
}
