package dev.wordyard.library.lists;

import dev.wordyard.engine.words.Word;
import java.util.List;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;

/** Takes HTML, Markdown and Anki's tags out of a cell, and leaves what merely resembles them, as in "a < b". */
final class Markup {
    private static final Pattern HTML = Pattern.compile(
            "</(b|i|u|s|a|p|em|strong|span|div|font|su[bp]|li|[uo]l|mark|code|small|h\\d|td|ruby)>"
                    + "|<(br|hr) ?/?>|<img\\s|&(#\\d{1,7}|#x\\p{XDigit}{1,6}|[a-z]{2,8}\\d{0,2});",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\]]{0,200}]");
    private static final List<Pattern> WRAPPERS = List.of(
            Pattern.compile("\\*\\*(?=[^\\s*])([^*]{1,600})\\*\\*"),
            Pattern.compile("(?<![\\p{L}\\p{N}*])\\*(?=[^\\s*])([^*]{1,600})(?<=\\S)\\*(?![\\p{L}\\p{N}*])"),
            Pattern.compile("(?<![\\p{L}\\p{N}_])__?(?=\\p{L}{2})([^_]{1,600})(?<=\\S)__?(?![\\p{L}\\p{N}_])"),
            Pattern.compile("`([^`]{1,600})`"),
            Pattern.compile("\\[([^\\[\\]]{1,200})]\\((?:https?:|[#/])[^()\\s]{0,600}\\)"));

    private Markup() {}

    /** The cell's words on one line. */
    static String strip(String cell) {
        String text = SOUND.matcher(cell).replaceAll(" ");
        if (HTML.matcher(text).find()) {
            text = Jsoup.parseBodyFragment(text).text();
        }
        for (Pattern wrapper : WRAPPERS) {
            text = wrapper.matcher(text).replaceAll("$1");
        }
        return Word.tidy(text);
    }
}
