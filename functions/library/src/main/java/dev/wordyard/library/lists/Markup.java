package dev.wordyard.library.lists;

import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.Jsoup;

/** Takes HTML, Markdown and Anki's tags out of text, and leaves what merely resembles them, as in "a < b". */
final class Markup {
    /** Front matter, comments, the tags that fold a card away, and fenced code in a programming language. */
    private static final Pattern NOT_CONTENT = Pattern.compile(
            "(?ms)\\A---\\n\\w+:.{0,2000}?\\n---$|<!--[^<]{0,2000}?-->|</?(?:details|summary)>|(?<=</summary>)<div>|</div>(?=</details>)|^```(?!csv|tsv|te?xt|plain|markdown|md)[\\w+#]++$.{0,5000}?^```");

    private static final Pattern RULE =
            Pattern.compile("\\s*+(```\\w*+\\s*+|(?=.{0,10}[-=_*]{3}|\\|[ :]*+-)[-=_*|:+ ]++)");
    private static final Pattern TABLE_LINE = Pattern.compile("\\s*+\\|(.*)\\|\\s*+");
    private static final Pattern SEPARATOR_IN_BOLD =
            Pattern.compile("^(\\W{0,3}|\\d{1,3}[.)] )\\*\\*([^*]{1,70}?)( ?:| [-–—]) ?\\*\\*");
    private static final Pattern HTML = Pattern.compile(
            "</(b|i|u|s|a|p|em|strong|span|div|font|su[bp]|li|[uo]l|mark|code|small|h\\d|td|ruby)>"
                    + "|<(br|hr) ?/?>|<img\\s|&(#\\d{1,7}|#x\\p{XDigit}{1,6}|[a-z]{2,8}\\d{0,2});",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern SOUND = Pattern.compile("\\[sound:[^\\]]{0,200}]");
    private static final List<Pattern> WRAPPERS = Stream.of(
                    "\\*\\*(?=[^\\s*])([^*]{1,600})\\*\\*",
                    "(?<![\\p{L}\\p{N}*])\\*(?=[^\\s*])([^*]{1,600})(?<=\\S)\\*(?![\\p{L}\\p{N}*])",
                    "(?<![\\p{L}\\p{N}_])__?(?=\\p{L}{2})([^_]{1,600})(?<=\\S)__?(?![\\p{L}\\p{N}_])",
                    "`([^`]{1,600})`",
                    "^\\s*+\"([^\"]{1,600})\",?\\s*+$",
                    "\\[([^\\[\\]]{1,200})]\\((?:https?:|[#/])[^()\\s]{0,600}\\)",
                    // Half of a pair of bold marks, when the separator fell between them.
                    "^\\s*+\\*\\*(?=\\s*+[^\\s*])|(?<=[^\\s*])\\*\\*(\\s|$)")
            .map(Pattern::compile)
            .toList();

    private Markup() {}

    /** The text's lines. A Markdown table's row has tabs between its cells, and is a header if a rule is under it. */
    static List<Row> lines(String text) {
        String content =
                NOT_CONTENT.matcher(text).replaceAll(found -> found.group().replaceAll(".+", ""));
        List<Row> lines = new ArrayList<>();
        boolean inTable = false;
        for (Row line : Table.numbered(
                        List.of(), content.stripTrailing().lines().map(List::of))
                .rows()) {
            String plain = line.text().replaceAll("[\\u00A0\\u202F\\u3000]", " ");
            boolean rule = RULE.matcher(plain).matches();
            if (rule && plain.contains("|") && !inTable && !lines.isEmpty()) {
                Row above = lines.remove(lines.size() - 1);
                lines.add(above.with(withTabs(above.text(), true)).as(Row.Role.HEADER));
            } else if (!rule) {
                lines.add(line.with(
                        SEPARATOR_IN_BOLD.matcher(withTabs(plain, inTable)).replaceFirst("$1**$2**$3 ")));
            }
            inTable = plain.contains("|") && (inTable || rule);
        }
        return lines;
    }

    private static String withTabs(String line, boolean inTable) {
        Matcher framed = TABLE_LINE.matcher(line);
        String cells = framed.matches() ? framed.group(1) : line;
        return framed.matches() || inTable
                ? cells.replaceAll("(?<!\\\\)\\|", "\t").replace("\\|", "|")
                : line;
    }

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
