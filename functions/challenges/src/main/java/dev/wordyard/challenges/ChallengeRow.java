package dev.wordyard.challenges;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.dynamo.Schema;
import dev.wordyard.dynamo.Table;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo.Label;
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

    /** @param words the title of the category, list or document that the puzzle was made from */
    private record Details(
            Optional<String> title,
            Optional<Instant> closesAt,
            @OmitIfEmpty boolean hideLeaderboard,
            String id,
            Optional<String> owner,
            String source,
            long fingerprint,
            boolean shared,
            String type,
            Language language,
            String words,
            Instant created)
            implements JsonRecord {}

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
        return at(listingsOf(owner), id);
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
        ChallengeSettings settings = challenge.settings();
        Challenge.Origin origin = challenge.origin();
        Label label = challenge.label();
        row.details = Json.write(new Details(
                settings.title(),
                settings.closesAt(),
                settings.hideLeaderboard(),
                challenge.id(),
                challenge.owner().map(PlayerId::value),
                origin.source(),
                origin.fingerprint(),
                origin.shared(),
                label.type(),
                label.language(),
                label.title(),
                challenge.createdAt()));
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
        Details stored = Json.read(details, Details.class);
        return Optional.of(new Challenge(
                stored.id(),
                stored.owner().map(PlayerId::new),
                new Challenge.Origin(stored.source(), stored.fingerprint(), stored.shared()),
                Label.of(stored.type(), stored.language(), stored.words()),
                puzzle,
                stored.created(),
                new ChallengeSettings(stored.title(), stored.closesAt(), stored.hideLeaderboard())));
    }
}
