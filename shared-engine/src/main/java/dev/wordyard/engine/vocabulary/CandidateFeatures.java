package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Wording.Rule;

/** What {@link Evidence} asks about a candidate. The phrase is its long form where the candidate is initials. */
record CandidateFeatures(Candidate candidate, Phrase phrase, DocumentIndex index) {
    static CandidateFeatures of(Candidate candidate, DocumentIndex index) {
        return new CandidateFeatures(candidate, index.spelledOut(candidate.phrase()), index);
    }

    Grammar grammar() {
        return index.grammar();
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

    double frequency(String word) {
        return grammar().frequency(word);
    }

    boolean atFirstUse(MentionContext context) {
        return context.holdsFor(candidate.firstUse(), grammar());
    }

    boolean isEver(MentionContext context) {
        return share(context) > 0;
    }

    double share(MentionContext context) {
        return candidate.share(context, grammar());
    }

    boolean isIntroducedUnderAHeading() {
        return !candidate.matches().isEmpty()
                && index.followsHeading(candidate.phrase().sentence());
    }

    boolean holdsADigit() {
        return phrase.words().stream().flatMapToInt(String::chars).anyMatch(Character::isDigit);
    }

    /** Whether it is talk, a count, a person's epithet, or words cut short, such as "you’ve" and "Proc.". */
    boolean namesNothing() {
        return isTalk()
                || (opensWith(Rule.NUMERAL)
                        && !last().isCapitalised()
                        && !grammar().isTechnical(head()))
                || (opensWith(Rule.EPITHET) && holdsOf())
                || grammar().wording().matches(Rule.CONTRACTION, first().lower())
                || (phrase.wordAfter().equals(".") && Prose.isShortened(last().text()));
    }

    /** As "current research" is, and "outcome" in "The outcome is…" but not in "An outcome is…". */
    private boolean isTalk() {
        if (!isOneWord()) {
            return phrase.tokens().size() == 2 && grammar().isVague(head()) && opensWith(Rule.PASSING_ADJECTIVE);
        }
        boolean isDefined = candidate.strongestCue() >= Cue.SURE
                && !grammar().wording().matches(Rule.DEFINITE_ARTICLE, phrase.wordBefore());
        return grammar().wording().matches(Rule.TALK, head())
                && !isDefined
                && candidate.emphasis() == Token.Emphasis.NONE;
    }

    boolean opensWith(Rule rule) {
        return !isOneWord() && grammar().wording().matches(rule, first().lower());
    }

    /** As "hot corona" does, in a text that mostly says "corona". */
    boolean describesACommonerPhrase() {
        return !isOneWord() && !isClassified() && index.usesWithoutFirstWord(phrase) > candidate.timesAlone();
    }

    boolean isAbstract() {
        return grammar().wording().matches(Rule.ABSTRACT_NOUN, head());
    }

    boolean isGerund() {
        return isOneWord() && grammar().wording().matches(Rule.GERUND, head());
    }

    boolean isQuality() {
        return isOneWord() && grammar().wording().matches(Rule.QUALITY, head());
    }

    boolean holdsOf() {
        return phrase.words().stream().anyMatch(word -> grammar().wording().matches(Rule.OF, word));
    }

    /** Whether its adjective names a kind, as in "fiscal policy", and does not just describe, as in "bold policy". */
    boolean isClassified() {
        return opensWith(Rule.CLASSIFYING_ADJECTIVE);
    }

    /** People and places take no article, where the Iron Curtain and the Bronze Age do. */
    boolean isBareName() {
        return isName() && !isEver(MentionContext.WITH_AN_ARTICLE);
    }

    /** The Stamp Act and Boyle's law have capitals too, but are terms. */
    boolean isName() {
        boolean endsInName = !isOneWord() && last().isCapitalised() && !last().isAcronym();
        return (endsInName || index.isName(phrase)) && !grammar().isTechnical(head());
    }
}
