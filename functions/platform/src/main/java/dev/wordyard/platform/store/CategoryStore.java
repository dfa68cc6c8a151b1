package dev.wordyard.platform.store;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.engine.words.Category;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;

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

    private final DynamoDbTable<Row> table;

    public CategoryStore(Database database) {
        this.table = database.table("CATEGORIES_TABLE", Row.SCHEMA);
    }

    public List<Heading> headings() {
        return headingRows().stream()
                .filter(row -> !row.json.equals(REMOVED))
                .map(row -> {
                    Fields json = Json.read(row.json);
                    return new Heading(
                            row.id,
                            json.get("name").text(),
                            json.get("language").language(),
                            json.get("count").integer());
                })
                .toList();
    }

    public Optional<Category> find(int id) {
        return read(WORDS, id)
                .map(Json::read)
                .map(json -> new Category(
                        id,
                        json.get("name").text(),
                        json.get("language").language(),
                        json.get("entries").list(CategoryStore::entryIn)));
    }

    private static Entry entryIn(Field pair) {
        List<String> texts = pair.list(Field::text);
        return Entry.of(texts.get(0), texts.get(1));
    }

    public Category add(String name, Language language, List<Entry> entries) {
        JsonObject heading =
                Json.object().with("name", name).with("language", language).with("count", entries.size());
        List<List<String>> pairs = entries.stream()
                .map(entry -> List.of(entry.term().display(), entry.definition()))
                .toList();
        String words = Json.object().withAll(heading).with("entries", pairs).toString();
        if (words.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw ApiException.tooLarge("category_too_large", "A category with its clues may be at most 390 KB.");
        }
        int id = headingRows().stream().mapToInt(row -> row.id + 1).max().orElse(FIRST_ID);
        while (!Writes.putIfAbsent(table, Row.of(WORDS, id, words))
                && !read(WORDS, id).equals(Optional.of(words))) {
            id++;
        }
        table.putItem(Row.of(HEADINGS, id, heading.toString()));
        return new Category(id, name, language, entries);
    }

    /** False when there is no such category. Games already made from it go on. */
    public boolean remove(int id) {
        if (read(WORDS, id).isEmpty()) {
            return false;
        }
        table.putItem(Row.of(HEADINGS, id, REMOVED));
        table.deleteItem(keyOf(WORDS, id));
        return true;
    }

    private List<Row> headingRows() {
        QueryConditional all = QueryConditional.keyEqualTo(key -> key.partitionValue(HEADINGS));
        return table.query(query -> query.queryConditional(all).consistentRead(true)).items().stream()
                .toList();
    }

    private Optional<String> read(String shelf, int id) {
        return Optional.ofNullable(
                        table.getItem(get -> get.key(keyOf(shelf, id)).consistentRead(true)))
                .map(row -> row.json);
    }

    private static Key keyOf(String shelf, int id) {
        return Key.builder().partitionValue(shelf).sortValue(id).build();
    }

    private static final class Row {
        static final TableSchema<Row> SCHEMA = StaticTableSchema.builder(Row.class)
                .newItemSupplier(Row::new)
                .addAttribute(
                        String.class,
                        a -> a.name("shelf")
                                .getter(r -> r.shelf)
                                .setter((r, v) -> r.shelf = v)
                                .tags(primaryPartitionKey()))
                .addAttribute(
                        Integer.class,
                        a -> a.name("id")
                                .getter(r -> r.id)
                                .setter((r, v) -> r.id = v)
                                .tags(primarySortKey()))
                .addAttribute(
                        Integer.class,
                        a -> a.name("format").getter(r -> r.format).setter((r, v) -> r.format = v))
                .addAttribute(
                        String.class, a -> a.name("json").getter(r -> r.json).setter((r, v) -> r.json = v))
                .build();

        String shelf = "";
        int id;
        int format = FORMAT;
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
