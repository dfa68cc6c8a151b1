package dev.wordyard.challenges;

import dev.wordyard.dynamo.Database;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.StoredGame;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Works out the share of a puzzle's words that games have solved so far. */
final class Marks {
    /** Each game in progress is an item to read, since the index holds nothing that a move changes. */
    private static final int MOST_OPEN_GAMES = 1000;

    private final GameStore store;
    private final Games games;

    Marks(Database database, Clock clock, GameKinds kinds) {
        this.store = new GameStore(database, clock);
        this.games = new Games(database, kinds, clock);
    }

    /** How many words each game lacks, by its id. A tombstone has no count, and nor have open games past the limit. */
    Map<String, Integer> wordsLacking(List<GameInfo> entries) {
        Map<String, Integer> lacking = new HashMap<>();
        entries.stream()
                .filter(game -> !game.isErased())
                .forEach(game -> game.outcome()
                        .ifPresent(ended ->
                                lacking.put(game.id(), ended.missedWords().size())));
        List<String> open = entries.stream()
                .filter(game -> game.outcome().isEmpty())
                .map(GameInfo::id)
                .limit(MOST_OPEN_GAMES)
                .toList();
        store.findAll(open)
                .filter(game -> !game.info().isErased())
                .forEach(game -> lacking.put(game.info().id(), wordsLacking(game)));
        return lacking;
    }

    /** As if it ended now, which counts a crossword's answers that stand right but were never checked. */
    int wordsLacking(StoredGame game) {
        return games.open(game).game().resign().missedWords().size();
    }

    /** No more than the game's own view tells its player. */
    int wordsKnownToLack(StoredGame game) {
        return games.open(game).game().missedWords().size();
    }

    /** Rounded down, so that only a whole puzzle is 100. */
    static int percent(int lacking, int words) {
        return 100 * (words - lacking) / words;
    }
}
