package dev.wordyard.challenges;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.store.GameInfo.Label;
import dev.wordyard.platform.store.Schema;
import dev.wordyard.platform.store.Table;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.Key;

/**
 * An item of the challenges table.
 *
 * <pre>
 * pk              sk         holds
 * challenge#ID    challenge  its details and its puzzle, or neither once it is deleted
 * player#PLAYER   ID         nothing: it lists the challenge as that player's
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
            .with(PUZZLE, String.class, row -> row.puzzle, (row, value) -> row.puzzle = value);

    private String pk = "";
    private String sk = "";

    private @Nullable String details;
    private @Nullable String puzzle;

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
        return at(shelfOf(owner), id);
    }

    static String shelfOf(PlayerId owner) {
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
        row.details = challenge
                .terms()
                .toJson()
                .with("id", challenge.id())
                .withPresent("owner", challenge.owner().map(PlayerId::value))
                .with("source", challenge.origin().source())
                .with("fingerprint", challenge.origin().fingerprint())
                .with("shared", challenge.origin().shared())
                .with("type", challenge.label().type())
                .with("language", challenge.label().language())
                .with("words", challenge.label().title())
                .with("created", challenge.createdAt())
                .toString();
        return row;
    }

    String listedId() {
        return sk;
    }

    /** Nothing for a deleted challenge. */
    Optional<Challenge> toChallenge() {

        if (details == null || puzzle == null) {
            return Optional.empty();
        }
        String state = puzzle;
        return Optional.of(Json.readStored(details, stored -> challengeOf(stored, state)));
    }

    private static Challenge challengeOf(Fields stored, String puzzle) {
        return new Challenge(
                stored.get("id").text(),
                stored.find("owner").map(owner -> new PlayerId(owner.text())),
                new Challenge.Origin(
                        stored.get("source").text(),
                        stored.get("fingerprint").longInteger(),
                        stored.get("shared").flag()),
                Label.of(
                        stored.get("type").text(),
                        stored.get("language").language(),
                        stored.get("words").text()),
                puzzle,
                Instant.parse(stored.get("created").text()),
                Terms.of(stored));
    }
}
