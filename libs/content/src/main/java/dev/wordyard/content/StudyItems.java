package dev.wordyard.content;

import dev.wordyard.core.Entropy;
import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Table;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** Each player's study record of a source, as one item that is replaced on condition: {@code PLAYER, study#KIND:ID}. */
public final class StudyItems {
    private static final String PREFIX = "study#";
    private static final int LONGEST_ID = 36;

    public record Item(SourceId source, String version, String json) {}

    private final Table<LibraryRow> table;

    public StudyItems(Database database) {
        this.table = database.table("LIBRARY_TABLE", LibraryRow.SCHEMA);
    }

    public Optional<Item> find(PlayerId owner, SourceId source) {
        return table.find(Table.key(owner.value(), PREFIX + source.key())).map(StudyItems::itemOf);
    }

    public List<Item> all(PlayerId owner) {
        return table.under(owner.value(), PREFIX).map(StudyItems::itemOf).toList();
    }

    /** False when the item is no longer the one that was read. */
    public boolean replace(PlayerId owner, SourceId source, Optional<Item> read, String json) {
        LibraryRow row = LibraryRow.at(owner.value(), PREFIX + source.key());
        row.version = Entropy.id();
        row.json = json;
        return read.map(old -> table.putIfUnchanged(row, LibraryRow.VERSION, AttributeValue.fromS(old.version())))
                .orElseGet(() -> table.putIfAbsent(row));
    }

    public void delete(PlayerId owner, SourceId source) {
        // The id may be a caller's, and too long for a key.
        if (source.id().length() <= LONGEST_ID) {
            table.delete(Table.key(owner.value(), PREFIX + source.key()));
        }
    }

    private static Item itemOf(LibraryRow row) {
        return new Item(SourceId.parse(row.sk.substring(PREFIX.length())), row.version, row.json);
    }
}
