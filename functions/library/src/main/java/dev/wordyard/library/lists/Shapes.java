package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.commonest;
import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.firstOf;
import static dev.wordyard.library.lists.Items.share;
import static dev.wordyard.library.lists.Items.where;

import dev.wordyard.engine.words.Word;
import java.lang.Character.UnicodeScript;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** What terms, titles and running text tend to look like. */
final class Shapes {
    /** The {@link #script} of Chinese and Japanese, which mix several and put no spaces between words. */
    static final String UNSPACED = "HAN";

    /** Fewer lines could be alike by chance. */
    static final int FEWEST_FOR_A_PATTERN = 6;

    private static final int MAX_TERM_WORDS = 6;
    private static final int MAX_TERM_CHARACTERS = 70;
    private static final int MAX_SHORT_WORDS = 4;
    private static final Pattern TITLE = Pattern.compile(
            String.join(
                    "|",
                    "\\b(unit|chapter|week|lesson|module|grade|year|list|part|section|topic|page|set"
                            + "|урок|глава|неделя|тема|раздел|модуль|список|часть|unidad|lección|tema|lektion|kapitel|leçon|unité)s?\\s*[#№]?\\s*(\\d{1,2}|[IVX]{2,4})\\b",
                    "\\b(spelling|vocabulary|vocab|sight|key|word|week['’]s) (words|list|terms|test|bank)\\b",
                    "\\S (vocabulary|vocab|glossary)$",
                    "\\b(словарные слова|список слов|словарный диктант|ключевые термины|\\d класс)\\b",
                    "\\b(name|date|имя|фамилия|дата):?\\s*_{3}"),
            Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CHARACTER_CLASS);
    private static final Pattern LATIN_WORD = Pattern.compile("\\p{IsLatin}{2}");
    private static final Pattern HEADING = Pattern.compile("(#{1,6}|//) ");
    private static final Pattern SENTENCE_RUNS_ON = Pattern.compile("\\p{Ll}{3}[.?!] \\p{Lu}");
    private static final Set<String> FUNCTION_WORDS =
            Set.of(("a an the and but or of in on at to for from with by as if"
                            + " it its is are was were this that these those there they we he she you i when while which"
                            + " however because although many most some each и а но в на с по к о у из за для от при не что как"
                            + " это этот эта эти он она они мы я его их если когда однако так все")
                    .split(" ", -1));

    private Shapes() {}

    static int words(String text) {
        int words = 0;
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) > ' ' && (at == 0 || text.charAt(at - 1) <= ' ')) {
                words++;
            }
        }
        return words;
    }

    static double meanWords(List<String> texts) {
        return (double) words(String.join(" ", texts))
                / Math.max(1, where(texts, text -> !text.isBlank()).size());
    }

    /** Whether the text could be a term, when a separator after it suggests so. */
    static boolean couldBeTerm(String text) {
        return text.length() <= MAX_TERM_CHARACTERS
                && words(text) <= MAX_TERM_WORDS
                && hasLetters(text)
                && !text.strip().contains("\t");
    }

    /** Whether the text would pass for a term with nothing else to suggest so. */
    static boolean isShort(String text) {
        return couldBeTerm(text) && words(text) <= MAX_SHORT_WORDS;
    }

    static boolean hasLetters(String text) {
        return text.codePoints().anyMatch(Character::isLetterOrDigit);
    }

    /** The text's script, where any other outweighs Latin. Empty without letters. */
    static String script(String text) {
        return text.codePoints()
                .limit(MAX_TERM_CHARACTERS)
                .filter(point -> Character.isLetter(point) && UnicodeScript.of(point) != UnicodeScript.COMMON)
                .mapToObj(point -> UnicodeScript.of(point).name())
                .min(Comparator.comparing("LATIN"::equals))
                .map(script -> script.matches("HIRAGANA|KATAKANA") ? UNSPACED : script)
                .orElse("");
    }

    static boolean isOneScript(String one, String other) {
        return script(one).equals(script(other));
    }

    /** Whether Latin letters stand beside others, as when a word and its translation were never parted. */
    static boolean hasTwoScripts(String text) {
        return !script(text).equals("LATIN") && hasLatin(text);
    }

    static boolean hasLatin(String text) {
        return LATIN_WORD.matcher(text).find();
    }

    /** The script of most rows' first cells, if their second cells have another. Otherwise empty. */
    static String scriptOfTerms(List<Row> rows) {
        List<Row> split = where(firstOf(rows, Table.ROWS_JUDGED), Row::isSplit);
        String first = commonest(each(split, row -> script(row.text()))).orElse("");
        return share(split, row -> script(row.cell(1)).equals(first)) < 0.2 ? first : "";
    }

    static boolean isCapitalized(String text) {
        return text.codePoints().filter(Character::isLetter).limit(1).anyMatch(Character::isUpperCase);
    }

    /** A Markdown heading or a comment. */
    static boolean isHeading(String text) {
        return HEADING.matcher(text).lookingAt();
    }

    /** Text such as "Unit 3" or "Spelling words". */
    static boolean soundsLikeTitle(String text) {
        return text.length() < 2 * MAX_TERM_CHARACTERS && TITLE.matcher(text).find();
    }

    /** A line that is such a title and little else. */
    static boolean isTitleLine(String line) {
        return couldBeTerm(line) && soundsLikeTitle(line);
    }

    /** A title of any kind, or a label such as "Animals:". */
    static boolean isTitle(String line) {
        return isHeading(line) || isTitleLine(line) || line.matches("[\\p{L}\\d '’*]{1,50}:");
    }

    static boolean hasFunctionWords(String text) {
        return share(List.of(Word.lowerCase(text).split("\\s+", -1)), FUNCTION_WORDS::contains) > 0.15;
    }

    /** Whether the lines are sentences and paragraphs: long, and often starting with words that no one would list. */
    static boolean isProse(List<String> lines) {
        List<String> longLines = where(lines, line -> !couldBeTerm(line));
        double flowing = share(longLines, line -> FUNCTION_WORDS.contains(firstWord(line)));
        double wrapped = share(longLines, line -> SENTENCE_RUNS_ON.matcher(line).find() && !line.endsWith("."));
        return longLines.size() * 3 >= lines.size() && (flowing >= 0.3 || wrapped >= 0.25 || meanWords(longLines) > 45);
    }

    private static String firstWord(String line) {
        return Word.lowerCase(line.strip().split("[\\s,]", 2)[0]);
    }
}
