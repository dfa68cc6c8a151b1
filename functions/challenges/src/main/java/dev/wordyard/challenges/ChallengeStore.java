package dev.wordyard.challenges;

import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.store.Database;
import dev.wordyard.platform.store.Writes;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import software.amazon.awssdk.enhanced.dynamodb.DynamoDbTable;
import software.amazon.awssdk.enhanced.dynamodb.Expression;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.services.dynamodb.model.KeysAndAttributes;

/**
 * The challenges table, read consistently.
 *
 * <p>An owner's listing is written before the challenge and deleted after it, so whatever an interrupted call leaves
 * can still be found and deleted.
 */
final class ChallengeStore {
    private static final int KEYS_PER_BATCH = 100;
    private static final Expression NOT_DELETED = Expression.builder()
            .expression("attribute_exists(" + ChallengeRow.PUZZLE + ")")
            .build();

    private final DynamoDbTable<ChallengeRow> table;
    private final Database database;

    ChallengeStore(Database database) {
        this.database = database;
        this.table = database.table("CHALLENGES_TABLE", ChallengeRow.SCHEMA);
    }

    Optional<Challenge> find(String id) {
        Key key = table.keyFrom(ChallengeRow.empty(id));
        return Optional.ofNullable(table.getItem(get -> get.key(key).consistentRead(true)))
                .flatMap(ChallengeRow::toChallenge);
    }

    /** The challenge that a player's text names, or a 404. */
    Challenge get(String typedId) {
        return ChallengeIds.parse(typedId).flatMap(this::find).orElseThrow(() -> ApiException.notFound("challenge"));
    }

    /** Stores a challenge unless its id is taken. Gives the one that then has the id, or nothing if that is deleted. */
    Optional<Challenge> insert(Challenge challenge) {
        challenge.owner().ifPresent(owner -> table.putItem(ChallengeRow.listing(owner, challenge.id())));
        return Writes.putIfAbsent(table, ChallengeRow.of(challenge)) ? Optional.of(challenge) : find(challenge.id());
    }

    /** False when the challenge has been deleted meanwhile. */
    boolean replace(Challenge challenge) {
        return Writes.putIf(table, ChallengeRow.of(challenge), NOT_DELETED);
    }

    /** Leaves the id taken, so that no later challenge inherits this one's entries. */
    void delete(PlayerId owner, String id) {
        if (find(id).filter(challenge -> challenge.isOwnedBy(owner)).isPresent()) {
            table.putItem(ChallengeRow.empty(id));
        }
        table.deleteItem(table.keyFrom(ChallengeRow.listing(owner, id)));
    }

    /** The ids of a player's challenges, and of any that the player began to make or to delete. */
    List<String> listedIds(PlayerId owner) {
        QueryConditional owned = QueryConditional.keyEqualTo(key -> key.partitionValue(ChallengeRow.shelfOf(owner)));
        return table.query(query -> query.queryConditional(owned).consistentRead(true)).items().stream()
                .map(ChallengeRow::listedId)
                .toList();
    }

    /** The newest first. */
    List<Challenge> ownedBy(PlayerId owner) {
        List<String> ids = listedIds(owner);
        return IntStream.iterate(0, start -> start < ids.size(), start -> start + KEYS_PER_BATCH)
                .mapToObj(start -> ids.subList(start, Math.min(ids.size(), start + KEYS_PER_BATCH)))
                .flatMap(this::findAll)
                .filter(challenge -> challenge.isOwnedBy(owner))
                .sorted(Comparator.comparing(Challenge::createdAt).reversed().thenComparing(Challenge::id))
                .toList();
    }

    private Stream<Challenge> findAll(List<String> ids) {
        KeysAndAttributes keys = KeysAndAttributes.builder()
                .keys(ids.stream()
                        .map(id -> table.keyFrom(ChallengeRow.empty(id)).primaryKeyMap(ChallengeRow.SCHEMA))
                        .toList())
                .consistentRead(true)
                .build();
        return database
                .client()
                .batchGetItemPaginator(get -> get.requestItems(Map.of(table.tableName(), keys)))
                .stream()
                .flatMap(page -> page.responses().values().stream().flatMap(List::stream))
                .flatMap(item -> ChallengeRow.SCHEMA.mapToItem(item).toChallenge().stream());
    }
}
