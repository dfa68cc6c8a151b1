package dev.wordyard.platform.store;

import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.runtime.Entropy;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * Players' lists or documents, of any size, without transactions.
 *
 * <pre>
 * pk       sk                         holds
 * PLAYER   KIND#ID                    the manifest
 * PLAYER   chunk#KIND#ID#VERSION#N    a piece of the content
 * KIND#ID  claim                      the owner, which tells another player's id from an unknown one
 * </pre>
 *
 * Content is written first, under a fresh version, and the manifest last, so a reader sees the old or the new and never
 * a mixture. What an interrupted write leaves lies in its owner's partition, where deleting finds it.
 */
final class Shelf {
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");
    private static final String CLAIM = "claim";
    private static final int ATTEMPTS = 5;

    record Item(Manifest manifest, String content) {}

    private final DynamoDbTable<LibraryRow> table;
    private final Clock clock;
    private final String kind;
    private final int capacity;

    /** @param kind "list" or "document" */
    Shelf(Database database, Clock clock, String kind, int capacity) {
        this.table = database.table("LIBRARY_TABLE", LibraryRow.SCHEMA);
        this.clock = clock;
        this.kind = kind;
        this.capacity = capacity;
    }

    /** The last changed first. */
    List<Manifest> manifests(PlayerId owner) {
        return rows(owner, name(""))
                .map(Manifest::of)
                .sorted(Comparator.comparing(Manifest::updatedAt).reversed())
                .toList();
    }

    /** A 404 for an unknown id, and a 403 for another player's. */
    Manifest manifest(PlayerId owner, String id) {
        return findManifest(owner, id).orElseThrow(() -> refusal(owner, id));
    }

    Item get(PlayerId owner, String id) {
        return open(owner, manifest(owner, id)).orElseThrow(() -> ApiException.notFound(kind));
    }

    /** The newest content, or nothing if the item has been deleted since its manifest was read. */
    Optional<Item> open(PlayerId owner, Manifest known) {
        Optional<Manifest> manifest = Optional.of(known);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Optional<Item> item = manifest.flatMap(found -> read(owner, found));
            if (item.isPresent() || manifest.isEmpty()) {
                return item;
            }
            manifest = findManifest(owner, known.id());
        }
        throw contended();
    }

    /** A repeated request gets the manifest that the first one made. Requests that race can pass the capacity by a few. */
    Manifest create(PlayerId owner, Creation creation, JsonObject label, String content) {
        List<Manifest> owned = manifests(owner);
        Manifest stored = owned.stream()
                .filter(manifest -> manifest.id().equals(creation.id()))
                .findFirst()
                .orElseGet(() -> insert(owner, creation, label, content, owned.size()));
        creation.checkRepeatOf(stored.fingerprint());
        return stored;
    }

    private Manifest insert(PlayerId owner, Creation creation, JsonObject label, String content, int owned) {
        if (owned >= capacity) {
            throw ApiException.badRequest(
                    "too_many_" + kind + "s", "A player may keep " + capacity + " " + kind + "s. Delete one first.");
        }
        String id = creation.id();
        String version = Entropy.id();
        int chunks = writeChunks(owner, id, version, content);
        LibraryRow claim = LibraryRow.at(name(id), CLAIM);
        claim.json = Json.object().with("owner", owner.value()).toString();
        table.putItem(claim);
        Instant now = now();
        Manifest mine = new Manifest(id, version, chunks, creation.fingerprint(), now, now, fields(label));
        if (Writes.putIfAbsent(table, mine.toRow(owner.value(), name(id)))) {
            return mine;
        }
        Manifest stored = manifest(owner, id);
        if (!stored.version().equals(version)) {
            deleteChunks(owner, id, version, chunks);
        }
        return stored;
    }

    /** Of two replacements that race, the later one stands, whole. */
    Manifest replace(PlayerId owner, String id, JsonObject label, String content) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Manifest old = manifest(owner, id);
            String version = Entropy.id();
            int chunks = writeChunks(owner, id, version, content);
            Manifest mine = new Manifest(id, version, chunks, old.fingerprint(), old.createdAt(), now(), fields(label));
            LibraryRow row = mine.toRow(owner.value(), name(id));
            // A failed condition may be this very write, which landed and lost its reply.
            if (Writes.putIfUnchanged(table, row, LibraryRow.VERSION, AttributeValue.fromS(old.version()))
                    || findManifest(owner, id).map(Manifest::version).equals(Optional.of(version))) {
                deleteChunks(owner, id, old.version(), old.chunks());
                return mine;
            }
            deleteChunks(owner, id, version, chunks);
        }
        throw contended();
    }

    /** The claim goes last, so that a deletion that was interrupted can be repeated. */
    void delete(PlayerId owner, String id) {
        if (claimant(id).filter(owner::equals).isEmpty()) {
            throw refusal(owner, id);
        }
        erase(owner, id);
    }

    /** Goes by the chunks, which every item has and which are all that an interrupted write leaves. */
    void deleteAll(PlayerId owner) {
        String prefix = "chunk#" + name("");
        Stream<String> written =
                keys(owner, prefix).map(sk -> sk.substring(prefix.length()).split("#", 2)[0]);
        Stream.concat(manifests(owner).stream().map(Manifest::id), written)
                .distinct()
                .toList()
                .forEach(id -> erase(owner, id));
    }

    private void erase(PlayerId owner, String id) {
        table.deleteItem(key(owner.value(), name(id)));
        keys(owner, "chunk#" + name(id) + "#").toList().forEach(sk -> table.deleteItem(key(owner.value(), sk)));
        table.deleteItem(key(name(id), CLAIM));
    }

    private Optional<Manifest> findManifest(PlayerId owner, String id) {
        return ID.matcher(id).matches() ? find(owner.value(), name(id)).map(Manifest::of) : Optional.empty();
    }

    private ApiException refusal(PlayerId asker, String id) {
        boolean foreign = claimant(id).filter(owner -> !owner.equals(asker)).isPresent();
        return foreign ? ApiException.forbidden(kind) : ApiException.notFound(kind);
    }

    private Optional<PlayerId> claimant(String id) {
        Optional<LibraryRow> claim = ID.matcher(id).matches() ? find(name(id), CLAIM) : Optional.empty();
        return claim.map(row -> new PlayerId(Json.read(row.json).get("owner").text()));
    }

    /** Nothing when the version has been replaced or deleted. */
    private Optional<Item> read(PlayerId owner, Manifest manifest) {
        List<SdkBytes> chunks = new ArrayList<>();
        for (int index = 0; index < manifest.chunks(); index++) {
            Optional<SdkBytes> chunk = find(owner.value(), chunkName(manifest.id(), manifest.version(), index))
                    .map(row -> row.bytes);
            if (chunk.isEmpty()) {
                return Optional.empty();
            }
            chunks.add(chunk.get());
        }
        return Optional.of(new Item(manifest, Chunks.join(chunks)));
    }

    private int writeChunks(PlayerId owner, String id, String version, String content) {
        List<SdkBytes> chunks = Chunks.split(content);
        for (int index = 0; index < chunks.size(); index++) {
            LibraryRow row = LibraryRow.at(owner.value(), chunkName(id, version, index));
            row.bytes = chunks.get(index);
            table.putItem(row);
        }
        return chunks.size();
    }

    private void deleteChunks(PlayerId owner, String id, String version, int chunks) {
        for (int index = 0; index < chunks; index++) {
            table.deleteItem(key(owner.value(), chunkName(id, version, index)));
        }
    }

    private Optional<LibraryRow> find(String pk, String sk) {
        return Optional.ofNullable(table.getItem(get -> get.key(key(pk, sk)).consistentRead(true)));
    }

    private Stream<LibraryRow> rows(PlayerId owner, String prefix) {
        QueryConditional under = QueryConditional.sortBeginsWith(key(owner.value(), prefix));
        return table.query(query -> query.queryConditional(under).consistentRead(true)).items().stream();
    }

    private Stream<String> keys(PlayerId owner, String prefix) {
        QueryConditional under = QueryConditional.sortBeginsWith(key(owner.value(), prefix));
        return table
                .query(query ->
                        query.queryConditional(under).consistentRead(true).attributesToProject("sk"))
                .items()
                .stream()
                .map(row -> row.sk);
    }

    private String name(String id) {
        return kind + "#" + id;
    }

    private String chunkName(String id, String version, int index) {
        return "chunk#" + name(id) + "#" + version + "#" + index;
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    private static Fields fields(JsonObject label) {
        return Json.read(label.toString());
    }

    private static Key key(String pk, String sk) {
        return Key.builder().partitionValue(pk).sortValue(sk).build();
    }

    private StoreUnavailableException contended() {
        return new StoreUnavailableException(new IllegalStateException("The " + kind + " keeps changing"));
    }
}
