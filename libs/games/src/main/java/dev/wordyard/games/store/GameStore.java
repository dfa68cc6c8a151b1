package dev.wordyard.games.store;

import dev.wordyard.core.PlayerId;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Table;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryConditional;
import software.amazon.awssdk.enhanced.dynamodb.model.QueryEnhancedRequest;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** The games table: one item for each game, read consistently and written on condition. Its indexes lag a moment. */
public final class GameStore {
    private static final Duration OWNERLESS_LIFE = Duration.ofDays(30);
    private static final Pattern ID = Pattern.compile("[0-9a-f-]{36}");

    private final Table<GameRow> table;
    private final Clock clock;

    public GameStore(Database database, Clock clock) {
        this.table = database.table("GAMES_TABLE", GameRow.SCHEMA);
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

    /** False when a game of that id is there already. */
    public boolean insert(StoredGame game) {
        return table.putIfAbsent(rowOf(game));
    }

    /** Takes the {@link StoredGame#next next} revision. False when the stored one is no longer the one before it. */
    public boolean replace(StoredGame next) {
        AttributeValue previous = AttributeValue.fromN(Integer.toString(next.revision() - 1));
        return table.putIfUnchanged(rowOf(next), GameRow.REVISION, previous);
    }

    public void delete(String id) {
        table.delete(Table.key(id));
    }

    /** A player's games, newest first. Further pages are fetched as the stream is consumed. */
    public Stream<GameInfo> history(PlayerId owner) {
        QueryConditional owned = QueryConditional.keyEqualTo(Table.key(owner.value()));
        return query(
                GameRow.HISTORY_INDEX,
                QueryEnhancedRequest.builder().queryConditional(owned).scanIndexForward(false));
    }

    /** Every listed entry of a challenge: ended games from best to worst, then those in progress. */
    public Stream<GameInfo> entries(String challengeId) {
        QueryConditional entered = QueryConditional.keyEqualTo(Table.key(challengeId));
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
        return GameRow.of(game, game.info().owner().isPresent() ? Optional.empty() : Optional.of(idleUntil));
    }
}
