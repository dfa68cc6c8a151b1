package dev.wordyard.benchmarks.terms;

import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.vocabulary.TermExtractor;
import dev.wordyard.engine.words.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A text, and the terms that its authors put in their glossary. */
record Chapter(String text, List<String> glossary) {
    private static final int TOP = 10;

    static List<Chapter> allIn(Path folder) throws IOException {
        List<Chapter> chapters = new ArrayList<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.filter(each -> each.toString().endsWith(".txt"))
                    .sorted()
                    .toList()) {
                String gold = Files.readString(Path.of(file.toString().replaceFirst("txt$", "gold.json")));
                List<String> glossary = Fields.parse("{\"entries\":" + gold + "}")
                        .get("entries")
                        .list(entry -> entry.object().get("term").text());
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
                .map(entry -> Stream.of(entry.split("[()]", -1))
                        .map(Chapter::comparable)
                        .toList())
                .distinct()
                .filter(names -> !Collections.disjoint(names, found))
                .count();
        return (double) hits / TOP;
    }

    /** Without case, spaces, signs or a regular plural. */
    private static String comparable(String term) {
        String singular =
                term.toLowerCase(Locale.ROOT).replaceAll("ies\\b", "y").replaceAll("(?<=\\w{3})s\\b", "");
        return Word.of(singular).key();
    }
}
