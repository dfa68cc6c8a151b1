package dev.wordyard.engine.words;

import java.util.List;
import java.util.Optional;

/** The categories that ship with the engine, listed in {@code word-data/categories/index.tsv}. */
public final class BuiltInCategories {
    private static final List<Category> ALL = WordData.lines("categories/index.tsv").stream()
            .map(BuiltInCategories::read)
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

    private static Category read(String indexLine) {
        String[] columns = indexLine.split("\t", -1);
        List<Entry> entries = WordData.lines("categories/" + columns[3]).stream()
                .map(line -> line.split("\t", -1))
                .map(pair -> Entry.of(pair[0], pair[1]))
                .toList();
        Language language = Language.ofCode(columns[1]).orElseThrow();
        return new Category(Integer.parseInt(columns[0]), columns[2], language, entries);
    }
}
