package dev.wordyard.games.store;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.secondaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.secondarySortKey;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Json;
import dev.wordyard.dynamo.Schema;
import dev.wordyard.games.store.GameInfo.ChallengeEntry;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;

/** A game in the table's own attributes. A row from an index has only those that make up a {@link GameInfo}. */
final class GameRow {
    static final String HISTORY_INDEX = "history";
    static final String CHALLENGE_INDEX = "challenge";
    static final String REVISION = "rev";
    /** Begins the rank of an ended game, and sorts before the rank of one in progress. */
    static final String ENDED = "ended";

    private static final int FORMAT = 1;
    private static final int TIE_BREAK_LENGTH = 8;

    static final Schema<GameRow> SCHEMA = Schema.of(GameRow.class, GameRow::new, FORMAT)
            .with("id", String.class, row -> row.id, (row, value) -> row.id = value, primaryPartitionKey())
            .with(REVISION, Integer.class, row -> row.revision, (row, value) -> row.revision = value)
            .with("origin", Long.class, row -> row.origin, (row, value) -> row.origin = value)
            .with(
                    "owner",
                    String.class,
                    row -> row.owner,
                    (row, value) -> row.owner = value,
                    secondaryPartitionKey(HISTORY_INDEX))
            .with(
                    "started",
                    Long.class,
                    row -> row.started,
                    (row, value) -> row.started = value,
                    secondarySortKey(HISTORY_INDEX))
            .with(
                    "challenge",
                    String.class,
                    row -> row.challenge,
                    (row, value) -> row.challenge = value,
                    secondaryPartitionKey(CHALLENGE_INDEX))
            .with(
                    "rank",
                    String.class,
                    row -> row.rank,
                    (row, value) -> row.rank = value,
                    secondarySortKey(CHALLENGE_INDEX))
            .with("summary", String.class, row -> row.summary, (row, value) -> row.summary = value)
            .with("state", String.class, row -> row.state, (row, value) -> row.state = value)
            .with("receipts", SdkBytes.class, row -> row.receipts, (row, value) -> row.receipts = value)
            .with("expires", Long.class, row -> row.expires, (row, value) -> row.expires = value);

    private String id = "";
    private int revision;
    private long origin;
    private @Nullable String owner;
    private long started;
    private @Nullable String challenge;
    private @Nullable String rank;
    private String summary = "";
    private @Nullable String state;
    private @Nullable SdkBytes receipts;
    private @Nullable Long expires;

    static GameRow of(StoredGame game, Optional<Instant> expiry) {
        GameInfo info = game.info();
        GameRow row = new GameRow();
        row.id = info.id();
        row.revision = game.revision();
        row.origin = game.origin();
        row.owner = info.owner().map(PlayerId::value).orElse(null);
        row.started = info.startedAt().toEpochMilli();
        info.label().entry().filter(ChallengeEntry::listed).ifPresent(entry -> {
            row.challenge = entry.classId().map(GameRow::partitionOfClass).orElse(entry.challengeId());
            // dynalite tells equal index keys apart by a short hash, and loses a row when two collide.
            row.rank = (entry.classId().isPresent() ? entry.challengeId() : "")
                    + (info.isErased()
                            ? "withdrawn"
                            : info.outcome().map(GameRow::rankOf).orElse("playing"))
                    + info.id().substring(0, TIE_BREAK_LENGTH);
        });
        row.summary = Json.write(GameSummary.of(info));
        row.state = game.state();
        row.receipts = game.receipts().packed().isEmpty()
                ? null
                : SdkBytes.fromByteArray(game.receipts().toBytes());
        row.expires = expiry.map(Instant::getEpochSecond).orElse(null);
        return row;
    }

    /** One query then reads a whole gradebook. There, a rank begins with its assignment's id. */
    static String partitionOfClass(String classId) {
        return "class#" + classId;
    }

    /** Sorts as text by score, highest first, and then by time. */
    private static String rankOf(GameInfo.Outcome outcome) {
        int pointsShort = Integer.MAX_VALUE - outcome.score();
        return String.format(
                Locale.ROOT, "%s%08x%010x", ENDED, pointsShort, outcome.time().toMillis());
    }

    boolean hasExpired(Instant now) {
        return expires != null && expires <= now.getEpochSecond();
    }

    GameInfo toInfo() {
        return Json.read(summary, GameSummary.class)
                .toInfo(id, Optional.ofNullable(owner).map(PlayerId::new), Instant.ofEpochMilli(started));
    }

    StoredGame toGame() {
        Receipts noted = receipts == null ? Receipts.NONE : Receipts.fromBytes(receipts.asByteBuffer());
        return new StoredGame(toInfo(), Objects.requireNonNull(state), noted, revision, origin);
    }
}
