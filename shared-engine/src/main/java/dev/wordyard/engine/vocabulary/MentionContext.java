package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.vocabulary.Wording.Rule;
import java.util.Set;

/** What stands around one mention of a phrase in its sentence. */
enum MentionContext {
    OPENS_SENTENCE,
    /** Writers put what is new at the end of a clause. */
    BEFORE_A_PAUSE,
    AFTER_A_COLON,
    AFTER_IS,
    /** After "called" or "known as". */
    NAMED,
    INDEFINITE,
    WITH_AN_ARTICLE,
    QUOTED,
    BEFORE_OF,
    GLOSSED,
    PLURAL,
    IN_AN_EXAMPLE,
    IN_A_REMINDER,
    AMONG_NUMBERS;

    /** As far back as "referred" stands in "referred to as the…". */
    private static final int NAMING_REACH = 4;

    private static final Set<String> PAUSES = Set.of("", ".", ",", ":", "—", "(");
    private static final Set<String> OPENING_QUOTES = Set.of("“", "\"", "«");

    boolean holdsFor(Phrase phrase, Grammar grammar) {
        Wording wording = grammar.wording();
        return switch (this) {
            case OPENS_SENTENCE -> phrase.opensSentence();
            case BEFORE_A_PAUSE -> PAUSES.contains(phrase.wordAfter());
            case AFTER_A_COLON -> phrase.wordBeforeArticle().equals(":");
            case AFTER_IS -> wording.matches(Rule.COPULA, phrase.wordBeforeArticle());
            case NAMED ->
                phrase.wordsBefore(NAMING_REACH).stream().anyMatch(word -> wording.matches(Rule.NAMING_WORD, word));
            case INDEFINITE -> wording.matches(Rule.INDEFINITE_ARTICLE, phrase.wordBefore());
            case WITH_AN_ARTICLE -> wording.matches(Rule.ARTICLE, phrase.wordBefore());
            case QUOTED -> OPENING_QUOTES.contains(phrase.wordBefore());
            case BEFORE_OF -> wording.matches(Rule.OF, phrase.wordAfter());
            case GLOSSED -> phrase.isGlossed();
            case PLURAL ->
                grammar.isPlural(phrase.sentence().tokens().get(phrase.to() - 1).lower());
            case IN_AN_EXAMPLE -> sentenceHas(phrase, wording, Rule.EXAMPLE_WORD);
            case IN_A_REMINDER -> sentenceHas(phrase, wording, Rule.REMINDER_WORD);
            case AMONG_NUMBERS -> phrase.sentence().tokens().stream().anyMatch(Token::isNumber);
        };
    }

    private static boolean sentenceHas(Phrase phrase, Wording wording, Rule rule) {
        return phrase.sentence().tokens().stream().anyMatch(token -> wording.matches(rule, token.lower()));
    }
}
