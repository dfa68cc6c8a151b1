package dev.wordyard.core.json;

import dev.wordyard.engine.words.Answers;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.Optional;

/**
 * Turns a request's terms into words by its language. A request without a language plays each term whole, unless it
 * gives an answer.
 */
public record TermReader(SpellingRules rules, boolean keepArticles) {
    public static TermReader in(Fields body, String languageField) {
        return new TermReader(
                new SpellingRules(body.find(languageField).map(Field::listLanguage), body.flag("strictAccents", false)),
                body.flag("keepArticles", false));
    }

    public Word word(String term, Optional<String> answer) {
        return Word.of(term, answer.orElseGet(() -> rules.language().isPresent() ? usualAnswer(term) : term), rules);
    }

    public String usualAnswer(String term) {
        return keepArticles ? Answers.of(term) : Answers.of(term, rules.language());
    }
}
