package dev.wordyard.library.documents;

import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Joins lines that were broken to fit a page back into paragraphs, and mends the words that were split with them. */
final class Reflow {
    private static final Pattern WORD = Pattern.compile("\\p{L}++(?:-\\p{L}++)?");
    private static final Pattern SPLIT_START = Pattern.compile("(?<!\\p{L})(\\p{L}++)([-\u2010\u00AD])$");
    private static final Pattern SPLIT_END = Pattern.compile("\\p{L}++");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?:…][\"'”’»)*]{0,3}$");
    private static final Pattern ITEM_START = Pattern.compile("[-•◦▪●*–#] |\\d{1,3}[.)] ");
    private static final Pattern ENTRY_START =
            Pattern.compile("(?:[^\\s.,;:]{1,30} ){0,3}[^\\s.,;:]{1,30}(?:: | [-–—=] |\\t)");
    private static final Set<String> KEEP_HYPHEN_AFTER =
            Set.of("self", "half", "well", "cross", "long", "short", "high", "кое");
    private static final Set<String> KEEP_HYPHEN_BEFORE = Set.of("based", "like", "called", "known", "нибудь", "либо");
    private static final int END_CHARACTERS = 60;

    /**
     * A line as it was set.
     *
     * @param full whether the next line's first word would not have fitted on it
     * @param apart whether a gap, an indent or a change of type parts it from the line before
     */
    record SetLine(Passage passage, boolean full, boolean apart) {}

    private final Set<String> words = new HashSet<>();

    private Reflow(List<SetLine> lines) {
        boolean startsMidWord = false;
        for (SetLine line : lines) {
            String text = Word.lowerCase(line.passage().plain());
            boolean endsMidWord = SPLIT_START.matcher(end(text)).find();
            Matcher word = WORD.matcher(text);
            while (word.find()) {
                if (!(startsMidWord && word.start() == 0) && !(endsMidWord && word.end() == text.length() - 1)) {
                    words.add(word.group());
                }
            }
            startsMidWord = endsMidWord;
        }
    }

    static List<Passage> paragraphs(List<SetLine> lines) {
        Reflow reflow = new Reflow(lines);
        List<Passage> paragraphs = new ArrayList<>();
        boolean inEntry = false;
        for (int index = 0; index < lines.size(); index++) {
            Passage line = lines.get(index).passage();
            if (index > 0 && continues(lines.get(index - 1), lines.get(index), inEntry)) {
                reflow.join(
                        paragraphs.get(paragraphs.size() - 1),
                        lines.get(index - 1).passage().plain(),
                        line);
            } else {
                inEntry = ENTRY_START.matcher(line.plain()).lookingAt();
                Passage paragraph = new Passage().append(line);
                if (line.isHeading()) {
                    paragraph.markAsHeading();
                }
                paragraphs.add(paragraph);
            }
        }
        return paragraphs;
    }

    /** Lines of plain text, which count as full only where the text is evidently wrapped at some width. */
    static List<Passage> paragraphs(String text) {
        List<String> lines = text.lines().map(String::strip).toList();
        int[] lengths = lines.stream()
                .mapToInt(String::length)
                .filter(length -> length > 0)
                .sorted()
                .toArray();
        int width = lengths.length == 0 ? 0 : lengths[lengths.length * 9 / 10];
        List<SetLine> set = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            String line = lines.get(index);
            boolean full =
                    width >= 30 && width <= 140 && line.length() >= 0.75 * width && line.length() <= 1.25 * width;
            if (!line.isEmpty()) {
                set.add(new SetLine(
                        new Passage().append(line),
                        full,
                        index > 0 && lines.get(index - 1).isEmpty()));
            }
        }
        return paragraphs(set);
    }

    private static boolean continues(SetLine previous, SetLine line, boolean inEntry) {
        String before = end(previous.passage().plain());
        String text = line.passage().plain();
        if (line.apart() || previous.passage().isHeading() != line.passage().isHeading() || text.isEmpty()) {
            return false;
        }
        if (SPLIT_START.matcher(before).find() || line.passage().isHeading()) {
            return true;
        }
        boolean ended = SENTENCE_END.matcher(before).find();
        boolean startsEntry = ENTRY_START.matcher(text).lookingAt() && (inEntry || ended || text.contains("\t"));
        return previous.full()
                && !startsEntry
                && !ITEM_START.matcher(text).lookingAt()
                && !(ended && line.passage().startsBold());
    }

    private void join(Passage paragraph, String before, Passage line) {
        Matcher start = SPLIT_START.matcher(end(before));
        Matcher rest = SPLIT_END.matcher(line.plain());
        if (start.find() && rest.lookingAt()) {
            paragraph.trimEnd(start.group(2).equals("\u00AD") || !isCompound(start.group(1), rest.group()) ? 1 : 0);
        } else {
            paragraph.trimEnd(0);
            paragraph.append(before.matches("(?s).*\\S[-–—]") ? "" : " ");
        }
        paragraph.append(line);
    }

    /** Whether the hyphen belongs to the word. The rest of the document is the best witness. */
    private boolean isCompound(String start, String rest) {
        String first = Word.lowerCase(start);
        String second = Word.lowerCase(rest);
        if (words.contains(first + "-" + second) || words.contains(first + second)) {
            return words.contains(first + "-" + second);
        }
        boolean bothWords =
                Math.min(first.length(), second.length()) > 3 && words.contains(first) && words.contains(second);
        boolean capitalWithin =
                Character.isUpperCase(rest.charAt(0)) && Character.isLowerCase(start.charAt(start.length() - 1));
        return bothWords
                || capitalWithin
                || first.length() == 1
                || KEEP_HYPHEN_AFTER.contains(first)
                || KEEP_HYPHEN_BEFORE.contains(second);
    }

    private static String end(String text) {
        return text.substring(Math.max(0, text.length() - END_CHARACTERS));
    }
}
