package dev.wordyard.platform.store;

import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.runtime.Entropy;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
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

    private final Table<LibraryRow> table;
    private final Chunks chunks;
    private final Clock clock;
    private final String kind;
    private final int capacity;

    /** @param kind "list" or "document" */
    Shelf(Database database, Clock clock, String kind, int capacity) {
        this.table = database.table("LIBRARY_TABLE", LibraryRow.SCHEMA);
        this.chunks = new Chunks(table, kind);
        this.clock = clock;
        this.kind = kind;
        this.capacity = capacity;
    }

    /** The last changed first. */
    List<Manifest> manifests(PlayerId owner) {
        return table.under(owner.value(), name(""))
                .map(Manifest::of)
                .sorted(Comparator.comparing(Manifest::updatedAt).reversed())
                .toList();
    }

    /** A 404 for an unknown id, and a 403 for another player's. */
    Manifest manifest(PlayerId owner, String id) {
        return findManifest(owner, id).orElseThrow(() -> refusal(owner, id));
    }

    /** Starts over when the item is replaced while its chunks are being read. */
    Item get(PlayerId owner, String id) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Manifest manifest = manifest(owner, id);
            Optional<String> content = chunks.read(owner, manifest);
            if (content.isPresent()) {
                return new Item(manifest, content.get());
            }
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
        int pieces = chunks.write(owner, id, version, content);
        LibraryRow claim = LibraryRow.at(name(id), CLAIM);
        claim.json = Json.object().with("owner", owner.value()).toString();
        table.put(claim);
        Instant now = now();
        Manifest mine = new Manifest(id, version, pieces, creation.fingerprint(), now, now, label.toFields());
        if (table.putIfAbsent(mine.toRow(owner.value(), name(id)))) {
            return mine;
        }
        Manifest stored = manifest(owner, id);
        if (!stored.version().equals(version)) {
            chunks.delete(owner, mine);
        }
        return stored;
    }

    /** Of two replacements that race, the later one stands, whole. */
    Manifest replace(PlayerId owner, String id, JsonObject label, String content) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Manifest old = manifest(owner, id);
            String version = Entropy.id();
            int pieces = chunks.write(owner, id, version, content);
            Manifest mine =
                    new Manifest(id, version, pieces, old.fingerprint(), old.createdAt(), now(), label.toFields());
            LibraryRow row = mine.toRow(owner.value(), name(id));
            // A failed condition may be this very write, which landed and lost its reply.
            if (table.putIfUnchanged(row, LibraryRow.VERSION, AttributeValue.fromS(old.version()))
                    || findManifest(owner, id).map(Manifest::version).equals(Optional.of(version))) {
                chunks.delete(owner, old);
                return mine;
            }
            chunks.delete(owner, mine);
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
        Stream.concat(manifests(owner).stream().map(Manifest::id), chunks.idsOf(owner))
                .distinct()
                .toList()
                .forEach(id -> erase(owner, id));
    }

    private void erase(PlayerId owner, String id) {
        table.delete(Table.key(owner.value(), name(id)));
        chunks.deleteAll(owner, id);
        table.delete(Table.key(name(id), CLAIM));
    }

    private Optional<Manifest> findManifest(PlayerId owner, String id) {
        return ID.matcher(id).matches()
                ? table.find(Table.key(owner.value(), name(id))).map(Manifest::of)
                : Optional.empty();
    }

    private ApiException refusal(PlayerId asker, String id) {
        boolean foreign = claimant(id).filter(owner -> !owner.equals(asker)).isPresent();
        return foreign ? ApiException.forbidden(kind) : ApiException.notFound(kind);
    }

    private Optional<PlayerId> claimant(String id) {
        Optional<LibraryRow> claim =
                ID.matcher(id).matches() ? table.find(Table.key(name(id), CLAIM)) : Optional.empty();
        return claim.map(row -> Json.readStored(
                row.json, stored -> new PlayerId(stored.get("owner").text())));
    }

    private String name(String id) {
        return kind + "#" + id;
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    private StoreUnavailableException contended() {
        return new StoreUnavailableException(new IllegalStateException("The " + kind + " keeps changing"));
    }
}
