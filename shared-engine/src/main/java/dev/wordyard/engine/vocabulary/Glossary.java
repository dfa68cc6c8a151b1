package dev.wordyard.engine.vocabulary;

import dev.wordyard.engine.words.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a document that is really a word list: its entries, in order, are its terms. */
final class Glossary {
    /** @param share how many of a document's lines must have the form for it to be a list */
    private record Form(Pattern line, double share) {
        static Form of(String term, String separator, double share) {
            return new Form(Pattern.compile("\"?(" + term + ")\"?(?:" + separator + ")([^\\t]+).*"), share);
        }

        Optional<Entry> read(String text) {
            Matcher parts = line.matcher(text);
            return parts.matches() ? Optional.of(Entry.of(parts.group(1), unquoted(parts.group(2)))) : Optional.empty();
        }
    }

    private static final String TERM = "[\\p{L}\\p{N}][^\\s,;:?!\"]{0,40}?(?: [^\\s,;:?!\"]{1,40}?){0,5}?";
    private static final Form PLAIN = Form.of(TERM, " ?\\t[\\t ]*+| ?: | (?:--|[-–—=|]) |—", 0.6);
    // Prose can open with a short phrase and a comma too, but hardly on every line.
    private static final List<Form> FORMS = List.of(
            PLAIN,
            Form.of(TERM, "[,;](?! )", 0.8),
            Form.of("\\p{Ll}[^\\s,;]{0,40}+(?: \\p{Ll}[^\\s,;]{0,40}+){0,3}+", "[,;] | (?=\\p{Lu})", 0.9));
    private static final Pattern BARE_TERM = Pattern.compile(TERM + "(?<!\\.)");
    private static final Pattern HEADER = Pattern.compile("(?iu)(?:terms?|words?|front|термин|слово)");
    private static final int FEWEST_ENTRIES = 3;
    private static final int FEWEST_WORDS = 3;
    private static final int LONGEST_LINE = 600;
    private static final int MOST_LINES_READ = 3000;

    private Glossary() {}

    static boolean isEntry(String line) {
        return PLAIN.line().matcher(bare(line)).matches();
    }

    /** The entries, or nothing when the document is not a list. */
    static Optional<List<Entry>> read(String document) {
        List<String> lines = document.lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .limit(MOST_LINES_READ)
                .map(Glossary::bare)
                .toList();
        return FORMS.stream()
                .flatMap(form -> inForm(form, lines).stream())
                .max(Comparator.comparingInt(List::size))
                .or(() -> alternating(lines))
                .or(() -> wordsAlone(lines))
                .map(entries -> entries.stream()
                        .filter(entry -> !HEADER.matcher(entry.term().display()).matches()
                                || ClueText.wordCount(entry.definition()) > 1)
                        .toList());
    }

    private static String bare(String line) {
        return Prose.withoutBullet(
                        line.replace("\uFEFF", "").strip().replaceFirst("^(\\S{1,5}(?<![\\p{L}\\d]))\\t", "$1 "))
                .replace("*", "");
    }

    private static Optional<List<Entry>> inForm(Form form, List<String> lines) {
        List<Entry> entries = new ArrayList<>();
        long inEntries = 0;
        long inAll = 0;
        for (String line : lines) {
            Optional<Entry> entry = isShort(line) ? form.read(line) : Optional.empty();
            entry.ifPresent(entries::add);
            inEntries += entry.isPresent() ? line.length() : 0;
            inAll += line.length();
        }
        return entries.size() >= FEWEST_ENTRIES && inEntries >= form.share() * inAll
                ? Optional.of(entries)
                : Optional.empty();
    }

    /** A paragraph that opens with a definition and goes on is prose, and may hold more terms. */
    private static boolean isShort(String line) {
        return line.length() <= LONGEST_LINE
                && ClueText.NEXT_SENTENCE.matcher(line).results().count() < 2;
    }

    /** A term on one line and its definition on the next, as an HTML definition list reads. */
    private static Optional<List<Entry>> alternating(List<String> lines) {
        List<Entry> entries = new ArrayList<>();
        for (int at = 0; at + 1 < lines.size(); at++) {
            String next = lines.get(at + 1);
            boolean defines = next.length() > 2 * lines.get(at).length() && next.length() <= ClueText.LONGEST;
            if (defines && isBareTerm(lines.get(at)) && ClueText.wordCount(next) > FEWEST_WORDS) {
                entries.add(Entry.of(lines.get(at), next));
            }
        }
        boolean isList = entries.size() >= FEWEST_ENTRIES && 2 * entries.size() >= 0.85 * lines.size();
        return isList ? Optional.of(entries) : Optional.empty();
    }

    /** A spelling list: words on lines of their own, or apart by commas. */
    private static Optional<List<Entry>> wordsAlone(List<String> lines) {
        List<String> items = lines.stream()
                .flatMap(line -> Stream.of(line.split("[,;\\t]", MOST_LINES_READ)))
                .map(String::strip)
                .filter(item -> !item.isEmpty())
                .toList();
        List<Entry> entries = items.stream()
                .filter(item -> isBareTerm(item) && ClueText.wordCount(item) <= FEWEST_WORDS)
                .map(item -> Entry.of(item, ""))
                .toList();
        boolean isList = entries.size() >= FEWEST_ENTRIES && entries.size() >= 0.8 * items.size();
        return isList ? Optional.of(entries) : Optional.empty();
    }

    private static boolean isBareTerm(String line) {
        return BARE_TERM.matcher(line).matches();
    }

    private static String unquoted(String cell) {
        boolean quoted = cell.length() > 1 && cell.startsWith("\"") && cell.endsWith("\"");
        return quoted ? cell.substring(1, cell.length() - 1).replace("\"\"", "\"") : cell;
    }
}
