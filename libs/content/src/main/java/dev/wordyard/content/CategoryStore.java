package dev.wordyard.content;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Schema;
import dev.wordyard.dynamo.Table;
import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.SpellingRules;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.enhanced.dynamodb.Key;

/**
 * The operator's own categories.
 *
 * <p>Each is two items: its words, written first, and a small heading, so that listing reads no words. Removing one
 * leaves an empty heading behind, so that its id is never given to another.
 */
public final class CategoryStore {
    /** Lower ids are kept for the built-in categories. */
    public static final int FIRST_ID = 1001;

    private static final int FORMAT = 1;
    private static final int MAX_BYTES = 390 * 1024;
    private static final String HEADINGS = "headings";
    private static final String WORDS = "words";
    private static final String REMOVED = "{}";

    /** A category without its words. */
    public record Heading(int id, String name, Language language, int wordCount) {
        public static Heading of(Category category) {
            return new Heading(
                    category.id(),
                    category.name(),
                    category.language(),
                    category.entries().size());
        }
    }

    /** Either item as it is stored. The heading has no entries. */
    private record Form(
            String name,
            Language language,
            int count,
            @OmitIfEmpty List<List<String>> entries) implements JsonRecord {}

    private final Table<Row> table;

    public CategoryStore(Database database) {
        this.table = database.table("CATEGORIES_TABLE", Row.SCHEMA);
    }

    public List<Heading> headings() {
        return table.partition(HEADINGS)
                .filter(row -> !row.json.equals(REMOVED))
                .map(row -> headingOf(row.id, Json.read(row.json, Form.class)))
                .toList();
    }

    private static Heading headingOf(int id, Form stored) {
        return new Heading(id, stored.name(), stored.language(), stored.count());
    }

    public Optional<Category> find(int id) {
        return read(WORDS, id)
                .map(json -> Json.read(json, Form.class))
                .map(stored -> new Category(
                        id, stored.name(), stored.language(), EntryForm.read(stored.entries(), SpellingRules.NONE)));
    }

    public Category add(String name, Language language, List<Entry> entries) {
        String heading = Json.write(new Form(name, language, entries.size(), List.of()));
        String words = Json.write(new Form(name, language, entries.size(), EntryForm.write(entries)));
        if (words.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw new Refusal(ErrorCode.CATEGORY_TOO_LARGE, "A category with its clues may be at most 390 KB.");
        }
        int id = table.partition(HEADINGS).mapToInt(row -> row.id + 1).max().orElse(FIRST_ID);
        while (!table.putIfAbsent(Row.of(WORDS, id, words)) && !read(WORDS, id).equals(Optional.of(words))) {
            id++;
        }
        table.put(Row.of(HEADINGS, id, heading));
        return new Category(id, name, language, entries);
    }

    /** False when there is no such category. Games already made from it go on. */
    public boolean remove(int id) {
        if (read(WORDS, id).isEmpty()) {
            return false;
        }
        table.put(Row.of(HEADINGS, id, REMOVED));
        table.delete(keyOf(WORDS, id));
        return true;
    }

    private Optional<String> read(String shelf, int id) {
        return table.find(keyOf(shelf, id)).map(row -> row.json);
    }

    private static Key keyOf(String shelf, int id) {
        return Key.builder().partitionValue(shelf).sortValue(id).build();
    }

    private static final class Row {
        static final Schema<Row> SCHEMA = Schema.of(Row.class, Row::new, FORMAT)
                .with("shelf", String.class, row -> row.shelf, (row, value) -> row.shelf = value, primaryPartitionKey())
                .with("id", Integer.class, row -> row.id, (row, value) -> row.id = value, primarySortKey())
                .with("json", String.class, row -> row.json, (row, value) -> row.json = value);

        String shelf = "";
        int id;
        String json = "";

        static Row of(String shelf, int id, String json) {
            Row row = new Row();
            row.shelf = shelf;
            row.id = id;
            row.json = json;
            return row;
        }
    }
}
