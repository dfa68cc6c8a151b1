package dev.wordyard.content;

import dev.wordyard.core.Digest;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Table;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import software.amazon.awssdk.core.SdkBytes;

/**
 * Players' own pictures, as JPEG. Whoever knows an id may see its picture, so that a class can play with it.
 *
 * <pre>
 * pk          sk          holds
 * PLAYER      picture#ID  nothing; written first and deleted last, so that deleting always finds the other item
 * picture#ID  picture     the bytes
 * </pre>
 */
public final class PictureStore {
    public static final int MOST_PER_PLAYER = 300;
    public static final int MOST_BYTES = 50_000;
    private static final String PICTURE = "picture";

    private final Table<LibraryRow> table;

    public PictureStore(Database database) {
        this.table = database.table("LIBRARY_TABLE", LibraryRow.SCHEMA);
    }

    /** The id comes from the owner and the bytes, so a picture that is sent again is stored once. */
    public String add(PlayerId owner, byte[] jpeg) {
        String id = Digest.of(PICTURE, owner.value(), Base64.getEncoder().encodeToString(jpeg))
                .id()
                .replace("-", "");
        List<String> owned = idsOf(owner);
        if (owned.size() >= MOST_PER_PLAYER && !owned.contains(id)) {
            throw new Refusal(
                    ErrorCode.TOO_MANY_PICTURES,
                    "A player may keep " + MOST_PER_PLAYER + " pictures. Delete one first.");
        }
        table.put(LibraryRow.at(owner.value(), nameOf(id)));
        LibraryRow row = LibraryRow.at(nameOf(id), PICTURE);
        row.bytes = SdkBytes.fromByteArray(jpeg);
        table.put(row);
        return id;
    }

    public Optional<byte[]> find(String id) {
        return PictureIds.isOwn(id)
                ? table.find(Table.key(nameOf(id), PICTURE))
                        .map(row -> row.bytes)
                        .map(SdkBytes::asByteArray)
                : Optional.empty();
    }

    public List<String> idsOf(PlayerId owner) {
        return table.under(owner.value(), nameOf(""))
                .map(row -> row.sk.substring(nameOf("").length()))
                .toList();
    }

    /** False when it is not this player's. */
    public boolean deleteIfOwned(PlayerId owner, String id) {
        boolean owned = PictureIds.isOwn(id)
                && table.find(Table.key(owner.value(), nameOf(id))).isPresent();
        if (owned) {
            table.delete(Table.key(nameOf(id), PICTURE));
            table.delete(Table.key(owner.value(), nameOf(id)));
        }
        return owned;
    }

    private static String nameOf(String id) {
        return PICTURE + "#" + id;
    }
}
