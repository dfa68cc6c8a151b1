package dev.wordyard.challenges;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primarySortKey;

import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.store.GameInfo.Label;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;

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

    static final TableSchema<ChallengeRow> SCHEMA = StaticTableSchema.builder(ChallengeRow.class)
            .newItemSupplier(ChallengeRow::new)
            .addAttribute(
                    String.class,
                    a -> a.name("pk")
                            .getter(r -> r.pk)
                            .setter((r, v) -> r.pk = v)
                            .tags(primaryPartitionKey()))
            .addAttribute(
                    String.class,
                    a -> a.name("sk")
                            .getter(r -> r.sk)
                            .setter((r, v) -> r.sk = v)
                            .tags(primarySortKey()))
            .addAttribute(
                    Integer.class, a -> a.name("format").getter(r -> r.format).setter((r, v) -> r.format = v))
            .addAttribute(
                    String.class, a -> a.name("details").getter(r -> r.details).setter((r, v) -> r.details = v))
            .addAttribute(
                    String.class, a -> a.name(PUZZLE).getter(r -> r.puzzle).setter((r, v) -> r.puzzle = v))
            .build();

    private String pk = "";
    private String sk = "";
    private int format = FORMAT;
    private @Nullable String details;
    private @Nullable String puzzle;

    /** The place of a challenge, with nothing in it. */
    static ChallengeRow empty(String id) {
        return at(CHALLENGE + "#" + id, CHALLENGE);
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
        if (format > FORMAT) {
            throw new IllegalStateException("A challenge was stored in format " + format + " by a newer release");
        }
        if (details == null || puzzle == null) {
            return Optional.empty();
        }
        Fields stored = Json.read(details);
        return Optional.of(new Challenge(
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
                Terms.of(stored)));
    }
}
