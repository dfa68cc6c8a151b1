package dev.wordyard.engine.words;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The categories that ship with the engine, listed in each language's {@code categories/index.tsv}. */
public final class BuiltInCategories {
    private static final List<Category> ALL = Stream.of(Language.values())
            .flatMap(language ->
                    WordData.lines(language, "categories/index.tsv").stream().map(line -> read(language, line)))
            .toList();

    private BuiltInCategories() {}

    public static List<Category> all() {
        return ALL;
    }

    public static List<Category> in(Language language) {
        return ALL.stream().filter(each -> each.language() == language).toList();
    }

    public static Optional<Category> withId(int id) {
        return ALL.stream().filter(each -> each.id() == id).findFirst();
    }

    private static Category read(Language language, String indexLine) {
        String[] columns = indexLine.split("\t", -1);
        List<Entry> entries = WordData.lines(language, "categories/" + columns[2]).stream()
                .map(line -> line.split("\t", -1))
                .map(pair -> Entry.of(pair[0], pair[1]))
                .toList();
        return new Category(Integer.parseInt(columns[0]), columns[1], language, entries);
    }
}
