package dev.wordyard.content;

import dev.wordyard.core.Creation;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.StoreUnavailableException;
import dev.wordyard.dynamo.Table;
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
final class ChunkedStore<L extends JsonRecord> {
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");
    private static final String CLAIM = "claim";
    private static final int ATTEMPTS = 5;

    /**
     * What is stored.
     *
     * @param name in keys and in refusals, such as "list"
     * @param capacity how many a player may keep
     */
    record Kind<L>(String name, Class<L> labelType, int capacity, ErrorCode notFound, ErrorCode tooMany) {}

    record Item<L extends JsonRecord>(Manifest<L> manifest, String content) {}

    private record Claim(String owner) implements JsonRecord {}

    private final Table<LibraryRow> table;
    private final Chunks chunks;
    private final Clock clock;
    private final Kind<L> kind;

    ChunkedStore(Database database, Clock clock, Kind<L> kind) {
        this.table = database.table("LIBRARY_TABLE", LibraryRow.SCHEMA);
        this.chunks = new Chunks(table, kind.name());
        this.clock = clock;
        this.kind = kind;
    }

    /** The last changed first. */
    List<Manifest<L>> manifests(PlayerId owner) {
        return table.under(owner.value(), name(""))
                .map(this::manifestOf)
                .sorted(Comparator.comparing(Manifest<L>::updatedAt).reversed())
                .toList();
    }

    /** Refuses an unknown id, and another player's. */
    Manifest<L> manifest(PlayerId owner, String id) {
        return findManifest(owner, id).orElseThrow(() -> refusal(owner, id));
    }

    Item<L> get(PlayerId owner, String id) {
        return find(owner, id).orElseThrow(() -> refusal(owner, id));
    }

    /** Starts over when the item is replaced while its chunks are being read. */
    Optional<Item<L>> find(PlayerId owner, String id) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Optional<Manifest<L>> manifest = findManifest(owner, id);
            if (manifest.isEmpty()) {
                return Optional.empty();
            }
            Optional<String> content = chunks.read(owner, manifest.get());
            if (content.isPresent()) {
                return Optional.of(new Item<>(manifest.get(), content.get()));
            }
        }
        throw contended();
    }

    /** A repeated request gets the manifest that the first one made. Requests that race can pass the capacity by a few. */
    Manifest<L> create(PlayerId owner, Creation creation, L label, String content) {
        List<Manifest<L>> owned = manifests(owner);
        Manifest<L> stored = owned.stream()
                .filter(manifest -> manifest.id().equals(creation.id()))
                .findFirst()
                .orElseGet(() -> insert(owner, creation, label, content, owned.size()));
        creation.checkRepeatOf(stored.fingerprint());
        return stored;
    }

    private Manifest<L> insert(PlayerId owner, Creation creation, L label, String content, int owned) {
        if (owned >= kind.capacity()) {
            throw new Refusal(
                    kind.tooMany(),
                    "A player may keep " + kind.capacity() + " " + kind.name() + "s. Delete one first.");
        }
        String id = creation.id();
        String version = Entropy.id();
        int pieces = chunks.write(owner, id, version, content);
        LibraryRow claim = LibraryRow.at(name(id), CLAIM);
        claim.json = Json.write(new Claim(owner.value()));
        table.put(claim);
        Instant now = now();
        Manifest<L> mine = new Manifest<>(id, version, pieces, creation.fingerprint(), now, now, label);
        if (table.putIfAbsent(mine.toRow(owner.value(), name(id)))) {
            return mine;
        }
        Manifest<L> stored = manifest(owner, id);
        if (!stored.version().equals(version)) {
            chunks.delete(owner, mine);
        }
        return stored;
    }

    /** Of two replacements that race, the later one stands, whole. */
    Manifest<L> replace(PlayerId owner, String id, L label, String content) {
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            Manifest<L> old = manifest(owner, id);
            String version = Entropy.id();
            int pieces = chunks.write(owner, id, version, content);
            Manifest<L> mine = new Manifest<>(id, version, pieces, old.fingerprint(), old.createdAt(), now(), label);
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
    boolean deleteIfOwned(PlayerId owner, String id) {
        boolean owned = claimant(id).filter(owner::equals).isPresent();
        if (owned) {
            erase(owner, id);
        }
        return owned;
    }

    void delete(PlayerId owner, String id) {
        if (!deleteIfOwned(owner, id)) {
            throw refusal(owner, id);
        }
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

    private Optional<Manifest<L>> findManifest(PlayerId owner, String id) {
        return ID.matcher(id).matches()
                ? table.find(Table.key(owner.value(), name(id))).map(this::manifestOf)
                : Optional.empty();
    }

    private Refusal refusal(PlayerId asker, String id) {
        boolean foreign = claimant(id).filter(owner -> !owner.equals(asker)).isPresent();
        return foreign ? Refusal.forbidden(kind.name()) : Refusal.notFound(kind.notFound());
    }

    private Optional<PlayerId> claimant(String id) {
        Optional<LibraryRow> claim =
                ID.matcher(id).matches() ? table.find(Table.key(name(id), CLAIM)) : Optional.empty();
        return claim.map(row -> new PlayerId(Json.read(row.json, Claim.class).owner()));
    }

    private Manifest<L> manifestOf(LibraryRow row) {
        return Manifest.of(row, kind.labelType());
    }

    private String name(String id) {
        return kind.name() + "#" + id;
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    private StoreUnavailableException contended() {
        return new StoreUnavailableException(new IllegalStateException("The " + kind.name() + " keeps changing"));
    }
}
