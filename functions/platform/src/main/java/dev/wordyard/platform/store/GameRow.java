package dev.wordyard.platform.store;

import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.primaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.secondaryPartitionKey;
import static software.amazon.awssdk.enhanced.dynamodb.mapper.StaticAttributeTags.secondarySortKey;

import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.store.GameInfo.ChallengeEntry;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.SdkBytes;
import software.amazon.awssdk.enhanced.dynamodb.TableSchema;
import software.amazon.awssdk.enhanced.dynamodb.mapper.StaticTableSchema;

/** A game in the table's own attributes. A row from an index has only those that make up a {@link GameInfo}. */
final class GameRow {
    static final String HISTORY_INDEX = "history";
    static final String CHALLENGE_INDEX = "challenge";
    static final String REVISION = "rev";
    /** Begins the rank of an ended game, and sorts before the rank of one in progress. */
    static final String ENDED = "ended";

    private static final int FORMAT = 1;

    static final TableSchema<GameRow> SCHEMA = StaticTableSchema.builder(GameRow.class)
            .newItemSupplier(GameRow::new)
            .addAttribute(
                    String.class,
                    a -> a.name("id")
                            .getter(r -> r.id)
                            .setter((r, v) -> r.id = v)
                            .tags(primaryPartitionKey()))
            .addAttribute(
                    Integer.class, a -> a.name("format").getter(r -> r.format).setter((r, v) -> r.format = v))
            .addAttribute(
                    Integer.class, a -> a.name(REVISION).getter(r -> r.revision).setter((r, v) -> r.revision = v))
            .addAttribute(
                    Long.class, a -> a.name("origin").getter(r -> r.origin).setter((r, v) -> r.origin = v))
            .addAttribute(
                    String.class,
                    a -> a.name("owner")
                            .getter(r -> r.owner)
                            .setter((r, v) -> r.owner = v)
                            .tags(secondaryPartitionKey(HISTORY_INDEX)))
            .addAttribute(
                    Long.class,
                    a -> a.name("started")
                            .getter(r -> r.started)
                            .setter((r, v) -> r.started = v)
                            .tags(secondarySortKey(HISTORY_INDEX)))
            .addAttribute(
                    String.class,
                    a -> a.name("challenge")
                            .getter(r -> r.challenge)
                            .setter((r, v) -> r.challenge = v)
                            .tags(secondaryPartitionKey(CHALLENGE_INDEX)))
            .addAttribute(
                    String.class,
                    a -> a.name("rank")
                            .getter(r -> r.rank)
                            .setter((r, v) -> r.rank = v)
                            .tags(secondarySortKey(CHALLENGE_INDEX)))
            .addAttribute(
                    String.class, a -> a.name("summary").getter(r -> r.summary).setter((r, v) -> r.summary = v))
            .addAttribute(
                    String.class, a -> a.name("state").getter(r -> r.state).setter((r, v) -> r.state = v))
            .addAttribute(
                    SdkBytes.class,
                    a -> a.name("receipts").getter(r -> r.receipts).setter((r, v) -> r.receipts = v))
            .addAttribute(
                    Long.class, a -> a.name("expires").getter(r -> r.expires).setter((r, v) -> r.expires = v))
            .build();

    private String id = "";
    private int format = FORMAT;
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
            row.challenge = entry.challengeId();
            row.rank = info.outcome().map(GameRow::rankOf).orElse("playing");
        });
        row.summary = GameSummary.write(info);
        row.state = game.state();
        row.receipts = game.receipts().packed().isEmpty()
                ? null
                : SdkBytes.fromByteArray(game.receipts().toBytes());
        row.expires = expiry.map(Instant::getEpochSecond).orElse(null);
        return row;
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
        if (format > FORMAT) {
            throw new IllegalStateException("A game was stored in format " + format + " by a newer release");
        }
        return GameSummary.read(
                summary, id, Optional.ofNullable(owner).map(PlayerId::new), Instant.ofEpochMilli(started));
    }

    StoredGame toGame() {
        Receipts noted = receipts == null ? Receipts.NONE : Receipts.fromBytes(receipts.asByteBuffer());
        return new StoredGame(toInfo(), Objects.requireNonNull(state), noted, revision, origin);
    }
}
