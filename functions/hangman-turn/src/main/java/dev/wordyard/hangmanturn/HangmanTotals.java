package dev.wordyard.hangmanturn;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.hangman.HangmanKind;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import dev.wordyard.games.store.GameSnapshot;
import dev.wordyard.games.store.Totals;
import java.time.Instant;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A player's latest hangman games, and the best scores at the sets of terms that they played last.
 *
 * @param latest newest first
 * @param bests the last played last, each as a set's key, a space and its score
 */
record HangmanTotals(List<GameSnapshot> latest, List<String> bests) implements Totals<HangmanTotals> {
    static final HangmanTotals NONE = new HangmanTotals(List.of(), List.of());

    private static final int RECENT = 20;
    /** A game has up to two keys, so this holds at least the last 300 sets. */
    private static final int KEYS_KEPT = 600;

    private static final int ID_KEY_LENGTH = 8;

    record AttemptView(
            String id,
            String setId,
            String title,
            String status,
            Instant startedAt,
            @Nullable Integer score,
            @Nullable Integer bestScore)
            implements JsonRecord {}

    /** The id of the first of a game's replays. */
    static String setOf(GameInfo game) {
        return game.label().series().orElse(game.id());
    }

    /** Its replays, which is all that older games are known by, and every ended game with the same terms. */
    private static Stream<String> keysOf(GameInfo game) {
        return Stream.concat(
                Stream.of(setOf(game).substring(0, ID_KEY_LENGTH)), game.outcome().flatMap(Outcome::wordSet).stream());
    }

    @Override
    public HangmanTotals plus(List<GameInfo> started, List<GameInfo> ended) {
        Map<String, Integer> best = bestByKey();
        Map<String, GameSnapshot> endings = new HashMap<>();
        for (GameInfo game : hangmanIn(ended).toList()) {
            int score = Math.max(
                    game.outcome().orElseThrow().score(), bestOf(game, best).orElse(0));
            keysOf(game).forEach(key -> {
                // Removed first, so that it moves to the end.
                best.remove(key);
                best.put(key, score);
            });
            endings.put(game.id(), GameSnapshot.of(game));
        }
        return new HangmanTotals(
                Stream.concat(hangmanIn(started).map(GameSnapshot::of), latest.stream())
                        .limit(RECENT)
                        .map(game -> endings.getOrDefault(game.id(), game))
                        .toList(),
                best.entrySet().stream()
                        .skip(Math.max(0, best.size() - KEYS_KEPT))
                        .map(each -> each.getKey() + " " + each.getValue())
                        .toList());
    }

    private static Stream<GameInfo> hangmanIn(List<GameInfo> games) {
        return games.stream().filter(game -> game.label().type().equals(HangmanKind.TYPE));
    }

    private Map<String, Integer> bestByKey() {
        Map<String, Integer> best = new LinkedHashMap<>();
        bests.stream().map(each -> each.split(" ", 2)).forEach(pair -> best.put(pair[0], Integer.valueOf(pair[1])));
        return best;
    }

    private static Optional<Integer> bestOf(GameInfo game, Map<String, Integer> best) {
        return keysOf(game).map(best::get).filter(Objects::nonNull).max(Integer::compare);
    }

    /** The best score of any ended game at this game's terms. */
    Optional<Integer> bestScore(GameInfo game) {
        return bestOf(game, bestByKey());
    }

    List<AttemptView> recent() {
        Map<String, Integer> best = bestByKey();
        return latest.stream()
                .map(GameSnapshot::toInfo)
                .map(game -> new AttemptView(
                        game.id(),
                        setOf(game),
                        game.title(),
                        game.status(),
                        game.startedAt(),
                        game.outcome().map(Outcome::score).orElse(null),
                        bestOf(game, best).orElse(null)))
                .toList();
    }
}
