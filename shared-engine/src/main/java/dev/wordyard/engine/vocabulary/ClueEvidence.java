package dev.wordyard.engine.vocabulary;

import static dev.wordyard.engine.vocabulary.Sign.logOf;
import static dev.wordyard.engine.vocabulary.Sign.when;

import dev.wordyard.engine.vocabulary.Wording.Rule;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;

/**
 * What makes a term and its clue likely to be a fair round, and how much each sign counts.
 *
 * <p>The weights are on the scale of {@link Evidence}. They blend logistic regressions on whether a glossary has the
 * term, on whether it defines it in the clue's words, and on clues model-labelled as fair or not.
 */
enum ClueEvidence implements Sign<ClueFeatures> {
    TERM_SCORE(1, ClueFeatures::termScore),

    /** What the author troubles to name is worth learning, though the glossary may leave it out. */
    CALLED_SO(1.6, it -> when(it.isNamed())),
    A_QUALITY(-1.5, it -> when(it.isUnnamedQuality())),
    /** The background of a section makes a poor answer even when its clue reads well. */
    SCATTERED(-1.5, it -> Evidence.SCATTERED.measure(it.term())),

    // Where the clue comes from
    IN_PASSING(-0.6, it -> when(it.isInPassing())),
    CUE(0.3, it -> it.clue().cue()),
    A_NAME(-2.5, it -> when(it.isBareName())),
    DEFINITION(1.6, it -> when(it.clue().defines())),
    FIRST_USE(0.5, it -> when(it.isFirstUse())),
    /** "An alpha particle is a ____ with two protons" is about something else. */
    DEFINES_ANOTHER(-0.2, it -> when(it.definesAnother())),
    AN_ITEM_OF_A_LIST(-3.8, it -> when(it.blankIs(Rule.BLANK_IS_LISTED))),
    EXPLAINED(1, it -> when(it.blankIs(Rule.BLANK_IS_EXPLAINED))),
    SUBJECT(1.5, it -> when(it.blankIs(Rule.BLANK_IS_SUBJECT))),
    NAMED(1.1, it -> when(it.blankIs(Rule.BLANK_IS_NAMED))),

    // What it says
    WORDING(0.3, ClueFeatures::wording),
    FACTS(1.1, it -> logOf(it.facts(), ClueEvidence.ENOUGH_FACTS)),
    /** A definition says what kind of thing it is, and then which one: "a bone that…". */
    NARROWS_A_KIND(1, it -> when(it.clue().defines() && it.has(Rule.NARROWS_A_KIND))),
    REMARK(-1.2, it -> when(it.has(Rule.REMARK))),
    EXAMPLE(-1.1, it -> when(it.has(Rule.EXAMPLE))),
    STORY(-0.6, it -> when(it.has(Rule.STORY))),
    ABOUT_THE_TEXT(-1.2, it -> when(ClueText.isAboutTheText(it.text()))),
    NEEDS_CONTEXT(-0.8, it -> when(it.needsContext())),
    FORMULA(-0.7, it -> when(it.has(Rule.FORMULA)));

    private static final int ENOUGH_FACTS = 8;

    private final double weight;

    @SuppressWarnings("ImmutableEnumChecker") // Every measure is a lambda with no state.
    private final ToDoubleFunction<ClueFeatures> measure;

    ClueEvidence(double weight, ToDoubleFunction<ClueFeatures> measure) {
        this.weight = weight;
        this.measure = measure;
    }

    static double score(ClueFeatures features) {
        return Arrays.stream(values()).mapToDouble(sign -> sign.weigh(features)).sum();
    }

    @Override
    public double weight() {
        return weight;
    }

    @Override
    public double measure(ClueFeatures features) {
        return measure.applyAsDouble(features);
    }
}
