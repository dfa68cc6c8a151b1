package dev.wordyard.content;

import dev.wordyard.core.Creation;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Retries;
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
 * a mixture. What an interrupted write leaves lies in its owner's partition, where deleting finds it. A manifest whose
 * content has been deleted counts as deleted itself.
 */
final class ChunkedStore<L extends JsonRecord> {
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");
    private static final String CLAIM = "claim";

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

    /** As {@link #get}, and takes a manifest that has no content out of the listing. It needs the right to delete. */
    Item<L> getOrClear(PlayerId owner, String id) {
        return find(owner, id).orElseThrow(() -> {
            findManifest(owner, id).ifPresent(manifest -> eraseIfEmptied(owner, manifest));
            return refusal(owner, id);
        });
    }

    /** Starts over when the item is replaced while its chunks are being read. */
    Optional<Item<L>> find(PlayerId owner, String id) {
        Optional<Manifest<L>> manifest = findManifest(owner, id);
        while (manifest.isPresent()) {
            Manifest<L> tried = manifest.get();
            Optional<String> content = chunks.read(owner, tried);
            if (content.isPresent()) {
                return Optional.of(new Item<>(tried, content.get()));
            }
            manifest = findManifest(owner, id).filter(current -> !current.equals(tried));
        }
        return Optional.empty();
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
        Manifest<L> mine =
                new Manifest<>(id, version, Manifest.FIRST_REVISION, pieces, creation.fingerprint(), now, now, label);
        Manifest<L> stored = table.putIfAbsent(mine.toRow(owner.value(), name(id))) ? mine : manifest(owner, id);
        if (!stored.version().equals(version)) {
            chunks.delete(owner, mine);
        } else if (eraseIfEmptied(owner, mine)) {
            throw new Refusal(kind.notFound(), "Your data was deleted while this " + kind.name() + " was being saved.");
        }
        return stored;
    }

    /**
     * Of two replacements that race, the later one stands, whole.
     *
     * @param revision the one that the caller changed. Any other is refused, unless it holds this very change
     */
    Manifest<L> replace(PlayerId owner, String id, Optional<Integer> revision, L label, String content) {
        return Retries.until(() -> {
            Manifest<L> old = manifest(owner, id);
            boolean stale = revision.filter(known -> known != old.revision()).isPresent();
            return stale
                    ? Optional.of(requireHolding(owner, id, label, content))
                    : tryReplace(owner, old, label, content);
        });
    }

    /** A request that is sent again, because its reply was lost, must not conflict with itself. */
    private Manifest<L> requireHolding(PlayerId owner, String id, L label, String content) {
        Item<L> current = get(owner, id);
        if (!current.manifest().label().equals(label) || !current.content().equals(content)) {
            throw new Refusal(
                    ErrorCode.STALE_REVISION,
                    "This " + kind.name()
                            + " has been changed since you read it. Read it again, and add your changes.");
        }
        return current.manifest();
    }

    /** Each try writes chunks of its own, since a try that landed unnoticed loses them to the next writer. */
    Optional<Manifest<L>> tryReplace(PlayerId owner, Manifest<L> old, L label, String content) {
        String id = old.id();
        String version = Entropy.id();
        int pieces = chunks.write(owner, id, version, content);
        Manifest<L> mine = new Manifest<>(
                id, version, old.revision() + 1, pieces, old.fingerprint(), old.createdAt(), now(), label);
        LibraryRow row = mine.toRow(owner.value(), name(id));
        // A failed condition may be this very write, which landed and lost its reply.
        boolean landed = table.putIfUnchanged(row, LibraryRow.VERSION, AttributeValue.fromS(old.version()))
                || findManifest(owner, id).map(Manifest::version).equals(Optional.of(version));
        chunks.delete(owner, landed ? old : mine);
        return landed ? Optional.of(mine) : Optional.empty();
    }

    /** The claim goes last, so that a deletion that was interrupted can be repeated. */
    boolean deleteIfOwned(PlayerId owner, String id) {
        boolean owned = claimant(id).filter(owner::equals).isPresent()
                || findManifest(owner, id).isPresent();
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

    /** Chunks that are missing because their version has been replaced are no sign of a deletion. */
    private boolean eraseIfEmptied(PlayerId owner, Manifest<L> manifest) {
        boolean emptied = !chunks.exist(owner, manifest)
                && findManifest(owner, manifest.id()).map(manifest::equals).orElse(true);
        if (emptied) {
            erase(owner, manifest.id());
        }
        return emptied;
    }

    /**
     * A creation may write its manifest at any moment. One that does so before the chunks go loses it to the second
     * deletion here, and one that does so later finds its chunks gone and erases it itself.
     */
    private void erase(PlayerId owner, String id) {
        table.delete(Table.key(owner.value(), name(id)));
        chunks.deleteAll(owner, id);
        table.delete(Table.key(owner.value(), name(id)));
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
}
