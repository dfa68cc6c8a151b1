package dev.wordyard.content;

import dev.wordyard.core.Entropy;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Table;
import java.util.HexFormat;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The codes by which anyone may read a list.
 *
 * <pre>
 * pk          sk          holds
 * PLAYER      share#LIST  the code; written first and deleted last, so that deleting always finds the other item
 * share#CODE  share       the owner and the list
 * </pre>
 */
final class ListShares {
    private static final String SHARE = "share";
    private static final int CODE_BYTES = 12;
    private static final Pattern CODE = Pattern.compile("[0-9a-f]{" + 2 * CODE_BYTES + "}");

    record Share(String code, String owner, String list) implements JsonRecord {}

    private final Table<LibraryRow> table;

    ListShares(Database database) {
        this.table = database.table("LIBRARY_TABLE", LibraryRow.SCHEMA);
    }

    /** The list's one code, which is made on the first call. */
    String share(PlayerId owner, String listId) {
        Share fresh = new Share(HexFormat.of().formatHex(Entropy.bytes(CODE_BYTES)), owner.value(), listId);
        Share share = table.putIfAbsent(rowOf(owner.value(), nameOf(listId), fresh))
                ? fresh
                : of(owner, listId).orElse(fresh);
        table.put(rowOf(nameOf(share.code()), SHARE, share));
        return share.code();
    }

    Optional<Share> of(PlayerId owner, String listId) {
        return table.find(Table.key(owner.value(), nameOf(listId))).map(ListShares::shareIn);
    }

    /** The owner's item decides, in case a withdrawal raced with sharing. */
    Optional<Share> find(String code) {
        return Optional.of(code)
                .filter(CODE.asMatchPredicate())
                .flatMap(known -> table.find(Table.key(nameOf(known), SHARE)))
                .map(ListShares::shareIn)
                .filter(share -> of(new PlayerId(share.owner()), share.list()).equals(Optional.of(share)));
    }

    void withdraw(PlayerId owner, String listId) {
        of(owner, listId).ifPresent(this::delete);
    }

    void withdrawAll(PlayerId owner) {
        table.under(owner.value(), nameOf("")).map(ListShares::shareIn).toList().forEach(this::delete);
    }

    private void delete(Share share) {
        table.delete(Table.key(nameOf(share.code()), SHARE));
        table.delete(Table.key(share.owner(), nameOf(share.list())));
    }

    private static LibraryRow rowOf(String pk, String sk, Share share) {
        LibraryRow row = LibraryRow.at(pk, sk);
        row.json = Json.write(share);
        return row;
    }

    private static Share shareIn(LibraryRow row) {
        return Json.read(row.json, Share.class);
    }

    private static String nameOf(String key) {
        return SHARE + "#" + key;
    }
}
