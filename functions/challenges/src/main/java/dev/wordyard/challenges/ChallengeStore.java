package dev.wordyard.challenges;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Table;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The challenges table, read consistently.
 *
 * <p>An owner's listing is written before the challenge and deleted after it, so whatever an interrupted call leaves
 * can still be found and deleted. The listing's copy of the details spares a list of challenges from reading their
 * puzzles. It is emptied before the challenge changes and filled in after, so an interrupted call leaves no stale copy.
 */
final class ChallengeStore {
    /** Older listings get their copies over several calls, so that none of them takes long. */
    private static final int COPIES_PER_CALL = 200;

    private final Table<ChallengeRow> table;

    ChallengeStore(Database database) {

        this.table = database.table("CHALLENGES_TABLE", ChallengeRow.SCHEMA);
    }

    Optional<Challenge> find(String id) {
        return table.find(ChallengeRow.keyOf(id)).flatMap(ChallengeRow::toChallenge);
    }

    /** Those that exist, in no order. */
    Stream<Challenge> findAll(List<String> ids) {
        return table.findAll(ids.stream().map(ChallengeRow::keyOf).toList()).flatMap(row -> row.toChallenge().stream());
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
        if (!table.putIfAbsent(ChallengeRow.of(challenge))) {
            return find(challenge.id());
        }
        copyToListing(challenge);
        return Optional.of(challenge);
    }

    /** False when the challenge has been deleted meanwhile. */
    boolean replace(Challenge challenge) {
        challenge.owner().ifPresent(owner -> updateListing(ChallengeRow.listing(owner, challenge.id())));
        boolean replaced = table.putIfAttributeExists(ChallengeRow.of(challenge), ChallengeRow.PUZZLE);
        if (replaced) {
            copyToListing(challenge);
        }
        return replaced;
    }

    private void copyToListing(Challenge challenge) {
        challenge.owner().ifPresent(owner -> updateListing(ChallengeRow.listing(owner, challenge.details())));
    }

    /** Never brings back a listing that was deleted. */
    private void updateListing(ChallengeRow listing) {
        table.putIfAttributeExists(listing, "pk");
    }

    /** Leaves the id taken, so that no later challenge inherits this one's entries. */
    void delete(PlayerId owner, String id) {
        if (find(id).filter(challenge -> challenge.isOwnedBy(owner)).isPresent()) {
            updateListing(ChallengeRow.listing(owner, id));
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
    List<ChallengeDetails> ownedBy(PlayerId owner) {
        List<ChallengeRow> listings =
                table.partition(ChallengeRow.listingsOf(owner)).toList();
        List<Challenge> uncopied = findAll(listings.stream()
                        .filter(row -> row.details().isEmpty())
                        .map(ChallengeRow::listedId)
                        .toList())
                .filter(challenge -> challenge.isOwnedBy(owner))
                .toList();
        uncopied.stream().limit(COPIES_PER_CALL).forEach(this::copyToListing);
        return Stream.concat(
                        listings.stream().flatMap(row -> row.details().stream()),
                        uncopied.stream().map(Challenge::details))
                .sorted(Comparator.comparing(ChallengeDetails::created)
                        .reversed()
                        .thenComparing(ChallengeDetails::id))
                .toList();
    }
}
