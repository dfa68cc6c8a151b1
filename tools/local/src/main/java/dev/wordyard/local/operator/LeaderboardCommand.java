package dev.wordyard.local.operator;

import dev.wordyard.core.Refusal;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.StoredGame;
import dev.wordyard.local.StartupException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import software.amazon.awssdk.core.exception.SdkException;

/** scripts/leaderboard. The first argument is the project's folder. */
public final class LeaderboardCommand {
    private static final int LISTED = 50;

    private LeaderboardCommand() {}

    public static void main(String[] given) throws IOException {
        try {
            Arguments arguments = Arguments.parse(List.of(given).subList(1, given.length));
            Consumer<GameStore> work = workFor(arguments.words());
            Target.with(
                    Path.of(given[0]),
                    arguments,
                    "GamesTable",
                    "GAMES_TABLE",
                    database -> work.accept(new GameStore(database, Clock.systemUTC())));
        } catch (StartupException | Refusal | SdkException explained) {
            System.err.println(explained.getMessage());
            System.exit(1);
        }
    }

    private static Consumer<GameStore> workFor(List<String> words) {
        if (words.size() == 2 && words.get(0).equals("list")) {
            return store -> list(store, words.get(1));
        }
        if (words.size() == 3 && words.get(0).equals("remove")) {
            return store -> remove(store, words.get(1), words.get(2));
        }
        throw new StartupException("Say list CHALLENGE or remove CHALLENGE ENTRY. See --help.");
    }

    private static void list(GameStore store, String challengeId) {
        List<GameInfo> leaders = store.leaders(challengeId, LISTED);
        if (leaders.isEmpty()) {
            System.out.println("Nobody has ended a game in " + challengeId + ".");
        }
        for (GameInfo entry : leaders) {
            GameInfo.Outcome outcome = entry.outcome().orElseThrow();
            System.out.printf(
                    "%s  %5d points  %5d s  %s%n",
                    entry.id(),
                    outcome.score(),
                    outcome.time().toSeconds(),
                    entry.label().entry().orElseThrow().playerName());
        }
    }

    private static void remove(GameStore store, String challengeId, String entryId) {
        store.unlist(store.find(entryId)
                .map(StoredGame::info)
                .filter(game -> game.label()
                        .entry()
                        .filter(entry -> entry.challengeId().equals(challengeId)
                                && entry.classId().isEmpty())
                        .isPresent())
                .orElseThrow(() ->
                        new StartupException("The leaderboard of " + challengeId + " has no entry " + entryId + ".")));
        System.out.println("Removed " + entryId + ".");
    }
}
