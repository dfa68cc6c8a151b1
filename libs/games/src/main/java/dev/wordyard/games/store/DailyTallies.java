package dev.wordyard.games.store;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Database;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/**
 * How many players ended a daily puzzle with each score and in each span of time: one item of the games table, with a
 * number for each such bucket. It holds nothing of any one player.
 *
 * <p>A game is counted after its last move has been stored, so a fault between the two can miscount by one.
 */
public final class DailyTallies {
    /** So many of the best are ranked one by one. */
    private static final int RANKED_EXACTLY = 25;
    /** Higher scores keep only this many binary digits, which bounds the number of buckets. */
    private static final int SCORE_BITS = 7;

    private static final double SPAN_GROWTH = 1.25;
    private static final int LAST_SPAN = 37;
    private static final Pattern BUCKET = Pattern.compile("s(-?\\d+)t(\\d+)");
    private static final Comparator<GameInfo.Outcome> BEST_FIRST =
            Comparator.comparingInt(GameInfo.Outcome::score).reversed().thenComparing(GameInfo.Outcome::time);

    /** A rank that is not exact is the middle of those with this score and about this time. */
    public record Standing(long rank, long players, boolean exact) implements JsonRecord {}

    private record Bucket(int score, int span) {
        static final Comparator<Bucket> BEST_FIRST =
                Comparator.comparingInt(Bucket::score).reversed().thenComparingInt(Bucket::span);

        static Bucket of(GameInfo.Outcome outcome) {
            int dropped = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(outcome.score()) - SCORE_BITS);
            double span = Math.log1p((double) outcome.time().toSeconds()) / Math.log(SPAN_GROWTH);
            return new Bucket(outcome.score() >> dropped << dropped, (int) Math.min(LAST_SPAN, span));
        }
    }

    private final Database database;

    DailyTallies(Database database) {
        this.database = database;
    }

    static boolean counts(GameInfo game) {
        return game.outcome().isPresent()
                && !game.isErased()
                && game.label()
                        .entry()
                        .filter(entry -> entry.listed() && entry.isDaily())
                        .isPresent();
    }

    void add(GameInfo game, int change) {
        Bucket bucket = Bucket.of(game.outcome().orElseThrow());
        database.client()
                .updateItem(update -> update.tableName(database.tableName("GAMES_TABLE"))
                        .key(keyOf(game))
                        .updateExpression("ADD #bucket :change SET #format = :format")
                        .expressionAttributeNames(
                                Map.of("#bucket", "s" + bucket.score() + "t" + bucket.span(), "#format", "format"))
                        .expressionAttributeValues(Map.of(
                                ":change",
                                AttributeValue.fromN(Integer.toString(change)),
                                ":format",
                                AttributeValue.fromN("1"))));
    }

    Standing standingOf(GameInfo game, GameStore games) {
        GameInfo.Outcome own = game.outcome().orElseThrow();
        List<GameInfo> leaders = games.leaders(game.challengeId().orElseThrow(), RANKED_EXACTLY);
        // The index may not have this game yet.
        List<GameInfo.Outcome> others = leaders.stream()
                .filter(leader -> !leader.id().equals(game.id()))
                .flatMap(leader -> leader.outcome().stream())
                .toList();
        long ahead = others.stream()
                .filter(other -> BEST_FIRST.compare(other, own) < 0)
                .count();
        if (leaders.size() < RANKED_EXACTLY) {
            return new Standing(ahead + 1, others.size() + 1L, true);
        }
        long[] counts = countsAround(game);
        long players = Math.max(others.size() + 1L, counts[0] + counts[1] + counts[2]);
        return ahead < RANKED_EXACTLY
                ? new Standing(ahead + 1, players, true)
                : new Standing(
                        Math.min(players, Math.max(ahead, counts[0] + counts[1] / 2) + 1), players, counts[1] == 1);
    }

    /** The players in better buckets, in the game's own, and in worse ones. */
    private long[] countsAround(GameInfo game) {
        Bucket own = Bucket.of(game.outcome().orElseThrow());
        long[] counts = new long[3];
        database.client()
                .getItem(get -> get.tableName(database.tableName("GAMES_TABLE"))
                        .key(keyOf(game))
                        .consistentRead(true))
                .item()
                .forEach((name, count) -> {
                    Matcher parts = BUCKET.matcher(name);
                    if (parts.matches()) {
                        Bucket bucket = new Bucket(Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)));
                        counts[1 + Integer.signum(Bucket.BEST_FIRST.compare(bucket, own))] +=
                                Math.max(0, Long.parseLong(count.n()));
                    }
                });
        return counts;
    }

    private static Map<String, AttributeValue> keyOf(GameInfo game) {
        return Map.of("id", AttributeValue.fromS("tally#" + game.challengeId().orElseThrow()));
    }
}
