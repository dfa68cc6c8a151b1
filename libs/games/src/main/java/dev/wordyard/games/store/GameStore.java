package dev.wordyard.games.store;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Retries;
import dev.wordyard.dynamo.StoreUnavailableException;
import dev.wordyard.dynamo.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import software.amazon.awssdk.enhanced.dynamodb.Key;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryEnhancedRequest;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The games table: one item for each game, read consistently and written on condition. Its indexes lag a moment. */
public final class GameStore {
    private static final Duration OWNERLESS_LIFE = Duration.ofDays(30);
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");

    /** The index is read in pages of this many games, so that a reader who stops early has read little more. */
    private static final int PAGE = 101;

    /** A place in a player's history. */
    public record Position(String gameId, Instant startedAt) {}

    private final Table<GameRow> table;
    private final Database database;
    private final Clock clock;

    public GameStore(Database database, Clock clock) {
        this.table = database.table("GAMES_TABLE", GameRow.SCHEMA);
        this.database = database;
        this.clock = clock;
    }

    public Optional<StoredGame> find(String id) {
        if (!ID.matcher(id).matches()) {
            return Optional.empty();
        }

        // DynamoDB deletes an expired item days late.
        return table.find(Table.key(id))
                .filter(found -> !found.hasExpired(clock.instant()))
                .map(GameRow::toGame);
    }

    /** Those of the games that exist, in no order, a hundred to a call. */
    public Stream<StoredGame> findAll(List<String> ids) {
        return table.findAll(ids.stream().map(Table::key).toList()).map(GameRow::toGame);
    }

    /** Changes what is known about a game without losing a move that is made at the same moment. */
    public void amend(String gameId, UnaryOperator<GameInfo> change) {
        Retries.until(() -> {
            StoredGame game = find(gameId).orElseThrow(() -> Refusal.notFound(ErrorCode.GAME_NOT_FOUND));
            GameInfo changed = change.apply(game.info());
            boolean kept = changed.equals(game.info()) || replace(game.next(changed, game.state(), game.receipts()));
            return kept ? Optional.of(changed) : Optional.empty();
        });
    }

    /** False when a game of that id is there already. */
    public boolean insert(StoredGame game) {
        return table.putIfAbsent(rowOf(game));
    }

    /** Takes the {@link StoredGame#next next} revision. False when the stored one is no longer the one before it. */
    public boolean replace(StoredGame next) {
        AttributeValue previous = AttributeValue.fromN(Integer.toString(next.revision() - 1));
        return table.putIfUnchanged(rowOf(next), GameRow.REVISION, previous);
    }

    /** Call it before the write that ends a game. */
    public void prepareEnding(GameInfo ended) {
        if (LateEndings.isLate(ended)) {
            ended.owner().ifPresent(owner -> new LateEndings(database).note(owner, ended));
        }
    }

    /** Call it after the write that ends a game. The move has counted by then, so this never fails it. */
    public void noteEnding(GameInfo ended) {
        try {
            if (DailyTallies.counts(ended)) {
                new DailyTallies(database).add(ended, 1);
            }
        } catch (StoreUnavailableException oneUncounted) {
            // A day's standings can bear that better than a player can bear a failed last move.
        }
    }

    /** Where a game stands among all that have ended its daily puzzle, in two reads at most. Nothing for any other game. */
    public Optional<DailyTallies.Standing> standingOf(GameInfo game) {
        return Optional.of(game)
                .filter(DailyTallies::counts)
                .map(own -> new DailyTallies(database).standingOf(own, this));
    }

    /** Takes an entry out of its challenge's results. It stays, nameless, and bars a second attempt. */
    public void unlist(GameInfo entry) {
        GameInfo.ChallengeEntry unlisted =
                new GameInfo.ChallengeEntry(entry.challengeId().orElseThrow(), "", false);
        amend(entry.id(), info -> info.with(info.label().entered(unlisted)));
        if (DailyTallies.counts(entry)) {
            new DailyTallies(database).add(entry, -1);
        }
    }

    /** Replaces a challenge's entry with a tombstone that has no owner, name, score or moves. */
    public void erase(StoredGame entry) {
        GameInfo info = entry.info();
        GameInfo.ChallengeEntry entered = info.label().entry().orElseThrow();
        GameInfo.Label nameless = GameInfo.Label.of(
                        info.label().type(), info.label().language(), "")
                .entered(new GameInfo.ChallengeEntry(entered.challengeId(), "", entered.listed()));
        GameInfo tombstone = new GameInfo(
                info.id(),
                nameless,
                Optional.empty(),
                info.startedAt(),
                Optional.of(new GameInfo.Outcome(Duration.ZERO, 0, true, List.of())));
        // No move that was read before this can have the revision, so none overwrites the tombstone.
        table.put(rowOf(new StoredGame(tombstone, "{}", Receipts.NONE, -1, 0)));
    }

    public void delete(String id) {
        table.delete(Table.key(id));
    }

    /** A player's games, newest first. Further pages are fetched as the stream is consumed. */
    public Stream<GameInfo> history(PlayerId owner) {
        return newestFirst(owner, Optional.empty());
    }

    public Stream<GameInfo> newestFirst(PlayerId owner, Optional<Position> after) {
        return query(GameRow.HISTORY_INDEX, historyQuery(owner, after).scanIndexForward(false));
    }

    public Stream<GameInfo> oldestFirst(PlayerId owner, Optional<Position> after) {
        return query(GameRow.HISTORY_INDEX, historyQuery(owner, after));
    }

    private static QueryEnhancedRequest.Builder historyQuery(PlayerId owner, Optional<Position> after) {
        QueryEnhancedRequest.Builder query = QueryEnhancedRequest.builder()
                .queryConditional(QueryConditional.keyEqualTo(Table.key(owner.value())))
                .limit(PAGE);
        after.ifPresent(last -> query.exclusiveStartKey(Map.of(
                "id", AttributeValue.fromS(last.gameId()),
                "owner", AttributeValue.fromS(owner.value()),
                "started", AttributeValue.fromN(Long.toString(last.startedAt().toEpochMilli())))));
        return query;
    }

    /** Newest first. */
    Stream<GameInfo> startedAfter(PlayerId owner, long millis) {
        Key from = Key.builder().partitionValue(owner.value()).sortValue(millis).build();
        return query(
                GameRow.HISTORY_INDEX,
                QueryEnhancedRequest.builder()
                        .queryConditional(QueryConditional.sortGreaterThan(from))
                        .scanIndexForward(false));
    }

    /** Every listed entry of a challenge: ended games from best to worst, then those in progress, then tombstones. */
    public Stream<GameInfo> entries(String challengeId) {
        QueryConditional entered = QueryConditional.keyEqualTo(Table.key(challengeId));
        return query(GameRow.CHALLENGE_INDEX, QueryEnhancedRequest.builder().queryConditional(entered));
    }

    /** The entries of all a class's assignments. */
    public Stream<GameInfo> classEntries(String classId) {
        return entries(GameRow.partitionOfClass(classId));
    }

    /** As {@link #entries}, for an assignment. */
    public Stream<GameInfo> assignmentEntries(String classId, String challengeId) {
        QueryConditional entered =
                QueryConditional.sortBeginsWith(Table.key(GameRow.partitionOfClass(classId), challengeId));
        return query(GameRow.CHALLENGE_INDEX, QueryEnhancedRequest.builder().queryConditional(entered));
    }

    /** The best ended games of a challenge, by score and then time, in one query however many there are. */
    public List<GameInfo> leaders(String challengeId, int count) {
        QueryConditional ended = QueryConditional.sortBeginsWith(Table.key(challengeId, GameRow.ENDED));
        return table
                .index(GameRow.CHALLENGE_INDEX)
                .query(query -> query.queryConditional(ended).limit(count))
                .iterator()
                .next()
                .items()
                .stream()
                .map(GameRow::toInfo)
                .toList();
    }

    private Stream<GameInfo> query(String index, QueryEnhancedRequest.Builder query) {
        return table.index(index).query(query.build()).stream()
                .flatMap(page -> page.items().stream())
                .map(GameRow::toInfo);
    }

    private GameRow rowOf(StoredGame game) {
        Instant idleUntil = clock.instant().plus(OWNERLESS_LIFE);
        return GameRow.of(
                game,
                game.info().owner().isPresent() || game.info().isErased() ? Optional.empty() : Optional.of(idleUntil));
    }
}
