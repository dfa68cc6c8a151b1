package dev.wordyard.challenges;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Json;
import dev.wordyard.dynamo.Schema;
import dev.wordyard.dynamo.Table;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.Key;

/**
 * An item of the challenges table.
 *
 * <pre>
 * pk              sk         holds
 * challenge#ID    challenge  its details, its puzzle and any spare clues, or nothing once it is deleted
 * player#PLAYER   ID         a copy of its details, unless it is older or is being changed
 * </pre>
 */
final class ChallengeRow {
    static final String PUZZLE = "puzzle";
    private static final String CHALLENGE = "challenge";
    private static final int FORMAT = 1;

    static final Schema<ChallengeRow> SCHEMA = Schema.of(ChallengeRow.class, ChallengeRow::new, FORMAT)
            .with("pk", String.class, row -> row.pk, (row, value) -> row.pk = value, primaryPartitionKey())
            .with("sk", String.class, row -> row.sk, (row, value) -> row.sk = value, primarySortKey())
            .with("details", String.class, row -> row.details, (row, value) -> row.details = value)
            .with(PUZZLE, String.class, row -> row.puzzle, (row, value) -> row.puzzle = value)
            .with("spareClues", String.class, row -> row.spareClues, (row, value) -> row.spareClues = value);

    private String pk = "";
    private String sk = "";

    private @Nullable String details;
    private @Nullable String puzzle;
    private @Nullable String spareClues;

    static Key keyOf(String id) {
        return Table.key(partitionOf(id), CHALLENGE);
    }

    /** The place of a challenge, with nothing in it. */
    static ChallengeRow empty(String id) {
        return at(partitionOf(id), CHALLENGE);
    }

    private static String partitionOf(String id) {
        return CHALLENGE + "#" + id;
    }

    static ChallengeRow listing(PlayerId owner, String id) {
        return at(listingsOf(owner), id);
    }

    static ChallengeRow listing(PlayerId owner, ChallengeDetails details) {
        ChallengeRow row = listing(owner, details.id());
        row.details = Json.write(details);
        return row;
    }

    static String listingsOf(PlayerId owner) {
        return "player#" + owner.value();
    }

    private static ChallengeRow at(String pk, String sk) {
        ChallengeRow row = new ChallengeRow();
        row.pk = pk;
        row.sk = sk;
        return row;
    }

    static ChallengeRow of(Challenge challenge) {
        ChallengeRow row = empty(challenge.id());
        row.puzzle = challenge.puzzle();
        row.spareClues = challenge.spareClues().orElse(null);
        row.details = Json.write(challenge.details());
        return row;
    }

    String listedId() {
        return sk;
    }

    Optional<ChallengeDetails> details() {
        return Optional.ofNullable(details).map(json -> Json.read(json, ChallengeDetails.class));
    }

    /** Nothing for a deleted challenge. */
    Optional<Challenge> toChallenge() {
        Optional<String> clues = Optional.ofNullable(spareClues);
        return details().flatMap(stored -> Optional.ofNullable(puzzle).map(state -> stored.with(state, clues)));
    }
}
