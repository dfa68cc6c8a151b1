package dev.wordyard.benchmarks.terms;

import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A text, and its authors' glossary. A definition may be empty. */
record Chapter(String text, List<Entry> glossary) {
    /** A clue agrees with a definition when it has this share of the definition's longer words. */
    private static final double AGREEMENT = 0.45;
    /** The first letters stand for the word, so that "divides" meets "dividing". */
    private static final Pattern WORD_START = Pattern.compile("(?<!\\p{L})\\p{L}{5}");

    private static final int TOP = 10;

    static List<Chapter> allIn(Path folder) throws IOException {
        List<Chapter> chapters = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".txt"))
                    .sorted()
                    .toList()) {
                String gold = Files.readString(Path.of(file.toString().replaceFirst("txt$", "gold.json")));
                List<Entry> glossary = Fields.parse("{\"entries\":" + gold + "}")
                        .get("entries")
                        .list(entry -> Entry.of(
                                entry.object().get("term").text(),
                                entry.object().has("definition")
                                        ? entry.object().get("definition").text()
                                        : ""));
                chapters.add(new Chapter(Files.readString(file), glossary));
            }
        }
        return chapters;
    }

    /** The share of the ten best terms that are in the glossary. A glossary entry counts once. */
    double precision() {
        Set<String> found = TermExtractor.extract(List.of(text), TOP).stream()
                .map(term -> comparable(term.entry().term().display()))
                .collect(Collectors.toSet());
        long hits = glossary.stream()
                .map(Chapter::names)
                .distinct()
                .filter(names -> !Collections.disjoint(names, found))
                .count();
        return (double) hits / TOP;
    }

    boolean hasDefinitions() {
        return glossary.stream().anyMatch(entry -> !entry.definition().isEmpty());
    }

    boolean lists(Word term) {
        return entriesFor(term).findAny().isPresent();
    }

    /** Whether the glossary has the term, and defines it in words that the clue shares. */
    boolean agreesWith(Entry clued) {
        Set<String> clue = wordStarts(clued.term().display() + " " + clued.definition());
        return entriesFor(clued.term())
                .map(entry -> wordStarts(entry.definition()))
                .anyMatch(words -> words.stream().filter(clue::contains).count() > AGREEMENT * words.size());
    }

    private Stream<Entry> entriesFor(Word term) {
        String name = comparable(term.display());
        return glossary.stream().filter(entry -> names(entry).contains(name));
    }

    private static List<String> names(Entry entry) {
        return Stream.of(entry.term().display().split("[()]", -1))
                .map(Chapter::comparable)
                .toList();
    }

    private static Set<String> wordStarts(String text) {
        return WORD_START
                .matcher(text.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    /** Without case, spaces, signs or a regular plural. */
    private static String comparable(String term) {
        String singular =
                term.toLowerCase(Locale.ROOT).replaceAll("ies\\b", "y").replaceAll("(?<=\\w{3})s\\b", "");
        return Word.of(singular).key();
    }
}
