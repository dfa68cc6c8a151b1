package dev.wordyard.lambda;

import dev.wordyard.core.Settings;
import dev.wordyard.dynamo.Database;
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
}
