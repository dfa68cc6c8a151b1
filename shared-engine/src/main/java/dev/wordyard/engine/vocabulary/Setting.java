package dev.wordyard.engine.vocabulary;

import java.util.List;
import java.util.function.Predicate;

/** How one mention of a phrase sits in its sentence. */
enum Setting {
    OPENS_SENTENCE(Phrase::opensSentence),
    /** Writers put what is new at the end of a clause. */
    BEFORE_A_PAUSE(phrase -> isAmong(phrase.wordAfter(), "", ".", ",", ":", "—", "(")),
    AFTER_A_COLON(phrase -> phrase.wordBeforeArticle().equals(":")),
    AFTER_IS(phrase -> isAmong(phrase.wordBeforeArticle(), "is", "are")),
    INDEFINITE(phrase -> isAmong(phrase.wordBefore(), "a", "an")),
    WITH_AN_ARTICLE(Phrase::hasArticle),
    QUOTED(phrase -> isAmong(phrase.wordBefore(), "“", "\"", "«")),
    BEFORE_OF(phrase -> phrase.wordAfter().equals("of")),
    GLOSSED(Phrase::isGlossed),
    PLURAL(Setting::isPlural),
    IN_AN_EXAMPLE(
            phrase -> holdsAny(phrase.sentence().tokens(), "example", "instance", "suppose", "imagine", "например")),
    IN_A_REMINDER(phrase ->
            holdsAny(phrase.sentence().tokens(), "recall", "remember", "earlier", "learned", "discussed", "chapter")),
    AMONG_NUMBERS(phrase -> phrase.sentence().tokens().stream().anyMatch(Token::isNumber));

    @SuppressWarnings("ImmutableEnumChecker") // Every test is a lambda with no state.
    private final Predicate<Phrase> test;

    Setting(Predicate<Phrase> test) {
        this.test = test;
    }

    boolean holdsFor(Phrase phrase) {
        return test.test(phrase);
    }

    private static boolean isAmong(String word, String... words) {
        return List.of(words).contains(word);
    }

    private static boolean holdsAny(List<Token> tokens, String... words) {
        return tokens.stream().anyMatch(token -> isAmong(token.lower(), words));
    }

    private static boolean isPlural(Phrase phrase) {
        String last = phrase.sentence().tokens().get(phrase.to() - 1).lower();
        return last.endsWith("s") && !EnglishGrammar.singular(last).equals(last);
    }
}
