package dev.wordyard.engine.words;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps {@link WordData#lines(String)} working for programs written against version 1.0's folders. */
final class ReleasedPaths {
    /** A pattern of old paths, and where those files are now. */
    private static final Map<String, String> MOVED = Map.of(
            "banks/(..)-(.+)", "$1/banks/$2",
            "wrdler/(..)-(.+)", "$1/wrdler/$2",
            "(categories|terms)/(..)/(.+)", "$2/$1/$3",
            "offensive/(..)\\.txt", "$1/offensive/words.txt");

    private ReleasedPaths() {}

    static Optional<List<String>> lines(String path) {
        return switch (path) {
            case "offensive/roots.txt", "offensive/also-names.txt" -> Optional.of(WordData.linesOfAllLanguages(path));
            case "categories/index.tsv" ->
                Optional.of(Stream.of(Language.values())
                        .flatMap(ReleasedPaths::indexLines)
                        .toList());
            default ->
                MOVED.entrySet().stream()
                        .filter(move -> path.matches(move.getKey()))
                        .findAny()
                        .map(move -> WordData.read(path.replaceFirst(move.getKey(), move.getValue())));
        };
    }

    /** The one index had a column for the language, and a folder before each file's name. */
    private static Stream<String> indexLines(Language language) {
        String code = language.code();
        return WordData.lines(language, "categories/index.tsv").stream()
                .map(line -> line.replaceFirst("\t(.*)\t", "\t" + code + "\t$1\t" + code + "/"));
    }
}
