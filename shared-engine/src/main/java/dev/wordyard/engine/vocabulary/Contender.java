package dev.wordyard.engine.vocabulary;

import java.util.regex.Pattern;

/** The candidate being weighed, with the phrase that stands for it. */
record Contender(Candidate candidate, Phrase phrase, Survey survey) {
    private static final Pattern ABSTRACT = Pattern.compile("(?:[st]ion|ism|ity|ness|ment)s?$");
    private static final Pattern CLASSIFYING = Pattern.compile("(?:al|ic|ive|ary|ior)$");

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

    double frequency(String word) {
        return grammar().frequency(word);
    }

    boolean atFirstUse(Setting setting) {
        return setting.holdsFor(candidate.firstUse());
    }

    boolean isEver(Setting setting) {
        return candidate.share(setting) > 0;
    }

    boolean isIntroducedUnderAHeading() {
        return !candidate.matches().isEmpty()
                && survey.followsHeading(candidate.phrase().sentence());
    }

    boolean holdsADigit() {
        return phrase.words().stream().flatMapToInt(String::chars).anyMatch(Character::isDigit);
    }

    boolean isAbstract() {
        return ABSTRACT.matcher(head()).find();
    }

    /** Whether its adjective names a kind, as in "fiscal policy", and does not just describe, as in "bold policy". */
    boolean isClassified() {
        return !isOneWord() && CLASSIFYING.matcher(first().lower()).find();
    }

    /** People and places take no article, where the Iron Curtain and the Bronze Age do. */
    boolean isBareName() {
        return isName() && !isEver(Setting.WITH_AN_ARTICLE);
    }

    /** The Stamp Act and Boyle's law have capitals too, but are terms. */
    boolean isName() {
        boolean endsInName = !isOneWord() && last().isCapitalised() && !last().isAcronym();
        return (endsInName || survey.isName(phrase)) && !grammar().isTechnical(head());
    }
}
