package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Answers;
import dev.wordyard.engine.words.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads back a document that is stored as a word list: its entries, in order, are its terms.
 *
 * <p>Lists are recognised when a document is taken in, and stored with {@code **term**: definition} on each line. The
 * first release stored some as they came, so plain lines with a separator, or a term on its own, count as well.
 */
final class Glossary {
    private static final Pattern STORED = Pattern.compile("\\*\\*(.+?)\\*\\*(?:: (.*))?");
    private static final String TERM = "[\\p{L}\\p{N}][^\\s,;:?!\"]{0,40}?(?: [^\\s,;:?!\"]{1,40}?){0,5}?";
    private static final Pattern PLAIN =
            Pattern.compile("\"?(" + TERM + ")\"?(?: ?\\t[\\t ]*+| ?: | (?:--|[-–—=|]) |—)([^\\t]+).*");
    private static final Pattern DELIMITED = Pattern.compile("(" + TERM + ")(?<!\\d)[,;](?! )\"?(.+?)\"?");
    private static final Pattern BARE_TERM = Pattern.compile(TERM + "(?<!\\.)");
    private static final Pattern HEADER =
            Pattern.compile("(?iu)(?:terms?|words?|front|термин|слово)(?:\\t|: | [-–—] )\\S+");
    private static final int FEWEST_ENTRIES = 3;
    private static final int MOST_LINES_READ = 3000;

    private Glossary() {}

    static boolean isEntry(String line) {
        return PLAIN.matcher(bare(line)).matches();
    }

    /** The entries, or nothing when the document is not a list. */
    static Optional<List<Entry>> read(String document) {
        List<String> lines = document.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .limit(MOST_LINES_READ)
                .toList();
        boolean stored = lines.stream().allMatch(STORED.asMatchPredicate());
        List<Entry> entries = stored
                ? lines.stream().flatMap(line -> entry(STORED, line).stream()).toList()
                : plain(lines.stream()
                        .map(Glossary::bare)
                        .filter(HEADER.asMatchPredicate().negate())
                        .toList());
        return Optional.of(entries).filter(found -> found.size() >= FEWEST_ENTRIES);
    }

    /** The entries, if they are most of the text. */
    private static List<Entry> plain(List<String> lines) {
        List<Entry> entries = new ArrayList<>();
        long balance = 0;
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            String next = at + 1 < lines.size() ? lines.get(at + 1) : "";
            boolean defines = next.length() > 2 * line.length() && next.length() <= ClueText.LONGEST;
            if (defines && isBareTerm(line) && !isBareTerm(next) && !isEntry(next)) {
                line += "\t" + lines.get(++at);
            }
            List<Entry> found = entriesIn(line);
            entries.addAll(found);
            balance += line.length() * (found.isEmpty() ? -3L : 2L);
        }
        boolean defined = entries.stream().anyMatch(entry -> !entry.definition().isEmpty());
        return entries.stream()
                .filter(entry -> !defined || !entry.definition().isEmpty())
                .limit(balance < 0 ? 0 : MOST_LINES_READ)
                .toList();
    }

    private static List<Entry> entriesIn(String line) {
        List<String> items = List.of(line.split(", ", MOST_LINES_READ));
        // A paragraph that opens with a definition and goes on is prose, and may hold more terms.
        if (line.length() <= 2 * ClueText.LONGEST
                && ClueText.NEXT_SENTENCE.matcher(line).results().count() < 2) {
            Optional<Entry> entry = entry(PLAIN, line).or(() -> entry(DELIMITED, line));
            if (entry.isPresent()) {
                return List.of(entry.get());
            }
        }
        return items.stream().allMatch(Glossary::isBareTerm)
                ? items.stream().map(item -> Entry.of(item, "")).toList()
                : List.of();
    }

    private static Optional<Entry> entry(Pattern form, String line) {
        Matcher parts = form.matcher(line);
        return parts.matches()
                ? Optional.of(Entry.of(
                        form == STORED ? Answers.of(parts.group(1)) : parts.group(1),
                        Objects.toString(parts.group(2), "")))
                : Optional.empty();
    }

    private static boolean isBareTerm(String line) {
        return ClueText.wordCount(line) <= 3 && BARE_TERM.matcher(line).matches() && !isEntry(line);
    }

    private static String bare(String line) {
        return Prose.withoutBullet(
                        line.replace("\uFEFF", "").strip().replaceFirst("^(\\S{1,5}(?<![\\p{L}\\d]))\\t", "$1 "))
                .replace("*", "");
    }
}
