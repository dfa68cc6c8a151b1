package dev.wordyard.platform;

import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Games;
import dev.wordyard.platform.games.WordSources;
import dev.wordyard.platform.runtime.Settings;
import dev.wordyard.platform.store.CategoryStore;
import dev.wordyard.platform.store.Database;
import dev.wordyard.platform.store.DocumentStore;
import dev.wordyard.platform.store.GameStore;
import dev.wordyard.platform.store.ListStore;
import java.time.Clock;
import java.util.function.Consumer;

/**
 * Everything that a function gets from outside.
 *
 * @param log takes one line at a time
 */
public record Platform(Settings settings, Database database, Clock clock, Consumer<String> log) {
    /** As Lambda runs a function: variables from the environment, and the log on standard output. */
    public static Platform fromEnvironment() {
        return of(new Settings(System.getenv()), Clock.systemUTC(), System.out::println);
    }

    public static Platform of(Settings settings, Clock clock, Consumer<String> log) {
        return new Platform(settings, new Database(settings), clock, log);
    }

    public GameStore gameStore() {
        return new GameStore(database, clock);
    }

    public ListStore lists() {
        return new ListStore(database, clock);
    }

    public DocumentStore documents() {
        return new DocumentStore(database, clock);
    }

    public WordSources wordSources() {
        return new WordSources(new CategoryStore(database), lists());
    }

    public Games games(GameKinds kinds) {
        return new Games(gameStore(), kinds, clock);
    }
}
