package dev.wordyard.engine.vocabulary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parts a document's own lines from what surrounds them: code, page headers, credits and references. */
final class BodyText {
    private static final Pattern FENCE = Pattern.compile("`{3,}+(?!.*`)|~{3,}+");
    private static final Pattern PAGE_NUMBER = Pattern.compile(
            "(?iu)[-–— ]{0,3}(?:(?:page|p\\.|стр\\.|страница|página) )?\\d{1,4}(?: ?(?:of|из|de|/) ?\\d{1,4})?[-–— ]{0,3}");
    private static final Pattern OUTER_NUMBER = Pattern.compile("^\\d{1,4}\\s++|\\s\\d{1,4}$");
    private static final Pattern CREDIT = Pattern.compile(
            "(?iu)^[*(]*+(?:©|copyright (?:©|\\(c\\)|\\d)|all rights reserved|isbn[ :-]+\\d|doi:|под (?:общей )?ред|access for free at"
                    + "|(?:edited|written|reviewed|translated|illustrated|published) by (?-i:\\p{Lu})"
                    + "|(?:\\p{L}+ )?(?:editors?|authors?|reviewers?|редактор|авторы?)\\**(?::| [-–—])\\** (?-i:\\p{Lu}\\S* \\p{Lu}))");
    /** Opens with an author, as in "Lane, A.", "A. B. Lane," and "Lane AB,", and has a year set off as a date. */
    private static final Pattern REFERENCE = Pattern.compile(
            "(?:\\[?\\d{1,3}[\\].)] |[-*•] )?(?:\\p{Lu}[\\p{L}’'-]++(?:,? \\p{Lu}\\.| \\p{Lu}{1,2}[,.]|, \\p{Lu}\\p{Ll}++(?: \\p{Lu})?\\.)"
                    + "|(?:\\p{Lu}\\. ?){1,3}\\p{Lu}\\p{L}++(?:,| et al| and \\p{Lu}\\.))"
                    + ".{0,300}?(?:\\(|[.,;] )(?:1[6-9]|20)\\d\\d[a-z]?[).;]");

    private static final int LONGEST_HEADER = 100;
    private static final int FEWEST_PAGES = 3;

    private BodyText() {}

    /** The lines, stripped. A sentence that a page break cut in two has no blank line left in it. */
    static List<String> lines(String document) {
        List<String> lines = withoutCode(document.lines().map(String::strip).toList());
        Map<String, Integer> repeats = new HashMap<>();
        lines.stream()
                .filter(BodyText::couldBeAHeader)
                .forEach(line -> repeats.merge(unnumbered(line), 1, Integer::sum));
        List<String> body = new ArrayList<>();
        Map<String, Integer> seen = new HashMap<>();
        boolean atPageBreak = false;
        String last = "";
        for (String line : lines) {
            boolean inSentence = last.length() > Prose.LONGEST_HEADING && !Prose.isClosed(last);
            if (PAGE_NUMBER.matcher(line).matches()
                    || (couldBeAHeader(line) && isHeader(line, inSentence, repeats, seen))) {
                atPageBreak = true;
            } else if (CREDIT.matcher(line).lookingAt()
                    || REFERENCE.matcher(line).lookingAt()) {
                atPageBreak = true;
                body.add("");
            } else if (line.isEmpty()) {
                body.add(line);
            } else {
                while (atPageBreak
                        && !last.isEmpty()
                        && !Prose.isClosed(last)
                        && (inSentence || Character.isLowerCase(line.charAt(0)))
                        && body.get(body.size() - 1).isEmpty()) {
                    body.remove(body.size() - 1);
                }
                body.add(line);
                last = line;
                atPageBreak = false;
            }
        }
        return body;
    }

    /** A header often repeats the chapter's title, so its first use stays unless it cuts a sentence. */
    private static boolean isHeader(
            String line, boolean inSentence, Map<String, Integer> repeats, Map<String, Integer> seen) {
        String name = unnumbered(line);
        int times = repeats.getOrDefault(name, 0);
        boolean isFirst = seen.merge(name, 1, Integer::sum) == 1;
        return inSentence ? times > 1 : times >= FEWEST_PAGES && !isFirst;
    }

    private static boolean couldBeAHeader(String line) {
        return !line.isEmpty()
                && line.length() <= LONGEST_HEADER
                && !Character.isLowerCase(line.charAt(0))
                && !Prose.isClosed(line);
    }

    private static String unnumbered(String line) {
        return OUTER_NUMBER.matcher(line).replaceAll("").strip();
    }

    /** A fence that is never closed was a rule across the page, and what follows it is text. */
    private static List<String> withoutCode(List<String> lines) {
        List<String> text = new ArrayList<>();
        String fence = "";
        int opened = 0;
        for (String line : lines) {
            Matcher mark = FENCE.matcher(line);
            if (fence.isEmpty() && mark.lookingAt()) {
                fence = mark.group();
                text.add("");
                opened = text.size();
            } else if (!fence.isEmpty() && line.startsWith(fence)) {
                fence = "";
                text.subList(opened, text.size()).clear();
            } else {
                text.add(line);
            }
        }
        return text;
    }
}
