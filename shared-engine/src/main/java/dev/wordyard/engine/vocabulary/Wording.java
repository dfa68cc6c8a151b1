package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordData;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Pattern;

/** The patterns by which a grammar's words and clues are scored, read from {@code terms/wording.txt}. */
final class Wording {
    /** What a pattern can recognise. A rule that has no pattern never matches. */
    enum Rule {
        // In one word, in lower case
        COPULA,
        ARTICLE,
        INDEFINITE_ARTICLE,
        DEFINITE_ARTICLE,
        OF,
        EXAMPLE_WORD,
        REMINDER_WORD,
        ABSTRACT_NOUN,
        CLASSIFYING_ADJECTIVE,
        GERUND,
        PASSING_ADJECTIVE,
        PEOPLE,
        QUALITY,
        NAMING_WORD,
        TALK,
        NUMERAL,
        EPITHET,
        CONTRACTION,

        // In a clue
        BLANK_IS_EXPLAINED,
        BLANK_IS_SUBJECT,
        BLANK_IS_NAMED,
        BLANK_IS_LISTED,
        REFERS_BACK,
        GOES_ON,
        PAIRS_OFF,
        EXAMPLE,
        REMARK,
        SAYS_NOTHING,
        NARROWS_A_KIND,
        STORY,
        HEDGE,
        FORMULA
    }

    private final Map<Rule, Pattern> patterns = new EnumMap<>(Rule.class);

    /** A rule matches where any of its patterns, in any of these languages, is found. */
    Wording(Language... languages) {
        Map<Rule, String> alternatives = new EnumMap<>(Rule.class);
        for (Language language : languages) {
            for (String line : WordData.lines(language, "terms/wording.txt")) {
                String[] ruleAndPattern = line.split(" = ", 2);
                alternatives.merge(
                        Rule.valueOf(ruleAndPattern[0]),
                        "(?:" + ruleAndPattern[1] + ")",
                        (one, other) -> one + "|" + other);
            }
        }
        alternatives.forEach((rule, regex) -> patterns.put(rule, Pattern.compile(regex)));
    }

    boolean matches(Rule rule, String text) {
        Pattern pattern = patterns.get(rule);
        return pattern != null && pattern.matcher(text).find();
    }
}
