package dev.wordyard.challenges;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * The challenges table, read consistently.
 *
 * <p>An owner's listing is written before the challenge and deleted after it, so whatever an interrupted call leaves
 * can still be found and deleted.
 */
final class ChallengeStore {
    private final Table<ChallengeRow> table;

    ChallengeStore(Database database) {

        this.table = database.table("CHALLENGES_TABLE", ChallengeRow.SCHEMA);
    }

    Optional<Challenge> find(String id) {
        return table.find(ChallengeRow.keyOf(id)).flatMap(ChallengeRow::toChallenge);
    }

    /** Whether a challenge has the id, or had it before it was deleted. */
    boolean isTaken(String id) {
        return table.find(ChallengeRow.keyOf(id)).isPresent();
    }

    /** The challenge that a player's text names, or a refusal. */
    Challenge get(String typedId) {
        return ChallengeIds.parse(typedId)
                .flatMap(this::find)
                .orElseThrow(() -> Refusal.notFound(ErrorCode.CHALLENGE_NOT_FOUND));
    }

    /** Stores a challenge unless its id is taken. Gives the one that then has the id, or nothing if that is deleted. */
    Optional<Challenge> insert(Challenge challenge) {
        challenge.owner().ifPresent(owner -> table.put(ChallengeRow.listing(owner, challenge.id())));
        return table.putIfAbsent(ChallengeRow.of(challenge)) ? Optional.of(challenge) : find(challenge.id());
    }

    /** False when the challenge has been deleted meanwhile. */
    boolean replace(Challenge challenge) {
        return table.putIfAttributeExists(ChallengeRow.of(challenge), ChallengeRow.PUZZLE);
    }

    /** Leaves the id taken, so that no later challenge inherits this one's entries. */
    void delete(PlayerId owner, String id) {
        if (find(id).filter(challenge -> challenge.isOwnedBy(owner)).isPresent()) {
            table.put(ChallengeRow.empty(id));
        }
        table.delete(Table.key(ChallengeRow.listingsOf(owner), id));
    }

    /** The ids of a player's challenges, and of any that the player began to make or to delete. */
    List<String> listedIds(PlayerId owner) {
        return table.partition(ChallengeRow.listingsOf(owner))
                .map(ChallengeRow::listedId)
                .toList();
    }

    /** The newest first. */
    List<Challenge> ownedBy(PlayerId owner) {
        return table.findAll(listedIds(owner).stream().map(ChallengeRow::keyOf).toList())
                .flatMap(row -> row.toChallenge().stream())
                .filter(challenge -> challenge.isOwnedBy(owner))
                .sorted(Comparator.comparing(Challenge::createdAt).reversed().thenComparing(Challenge::id))
                .toList();
    }
}
