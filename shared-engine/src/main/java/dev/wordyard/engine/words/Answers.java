package dev.wordyard.engine.words;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds what is played of a term as a vocabulary list writes it: "Hund" of "der Hund, -e". */
public final class Answers {
    // Not before a digit, as in Ca(OH)2.
    private static final Pattern BRACKETS = Pattern.compile("[(\\[{（【][^()\\[\\]{}（）【】]*+[)\\]}）】](?!\\p{N})");
    private static final Pattern SENTENCE = Pattern.compile("[?!？！؟]|\\p{L}{4}[.。]$");
    // In "el/la estudiante" the alternative is to the first word alone.
    private static final Pattern FIRST_WORD_ALTERNATIVES = Pattern.compile("^([^ /]*\\p{Ll})/[^ ,;]++(?= \\p{L})");
    private static final Pattern REST = Pattern.compile(String.join(
            "|",
            "[,;，；、،](?!\\p{N})", // go, went, gone
            " [/|]|/ |(?<=[\\p{Ll}\\p{Lo}\\p{M}])/", // amigo/a, but not TCP/IP or 24/7
            " [¨\"]?[-–~][¨\"]?\\p{L}{1,5}(?!\\p{L})| ¨", // Hund -e
            " (?:[mfnv]|n[mf]|pl|adj|adv)\\.(?= |$)")); // chien m.

    private Answers() {}

    /** The term without brackets, endings and alternatives. A sentence loses only its brackets. */
    public static String of(String term) {
        String whole = Word.tidy(term);
        String answer = orIfNoLetters(withoutBrackets(withoutBrackets(whole)), whole);
        if (SENTENCE.matcher(answer).find()) {
            return answer;
        }
        answer = FIRST_WORD_ALTERNATIVES.matcher(answer).replaceFirst("$1");
        Matcher rest = REST.matcher(answer);
        return rest.find() ? orIfNoLetters(answer.substring(0, rest.start()).strip(), answer) : answer;
    }

    /** The same, and without the article of the language, where one is given. */
    public static String of(String term, Optional<ListLanguage> language) {
        String answer = of(term);
        return language.map(known -> withoutArticle(answer, known)).orElse(answer);
    }

    static String withoutArticle(String answer, ListLanguage language) {
        String lower = Word.lowerCase(answer).replace('’', '\'');
        for (String article : language.row().articles()) {
            String prefix = Character.isLetter(article.charAt(article.length() - 1)) ? article + " " : article;
            if (lower.startsWith(prefix) && !SENTENCE.matcher(answer).find()) {
                return orIfNoLetters(answer.substring(prefix.length()).strip(), answer);
            }
        }
        return answer;
    }

    private static String withoutBrackets(String text) {
        return Word.tidy(BRACKETS.matcher(text).replaceAll(""));
    }

    private static String orIfNoLetters(String shorter, String longer) {
        return Word.of(shorter).length() > 0 ? shorter : longer;
    }
}
