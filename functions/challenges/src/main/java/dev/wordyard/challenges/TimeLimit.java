package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How long one call goes on with a long job, well within the function's timeout. What is left is for the next call. */
record TimeLimit(Clock clock, Instant deadline) {
    private static final Duration PER_CALL = Duration.ofSeconds(15);

    /** The reply to a call that may have to be repeated. */
    record Progress(boolean done) implements JsonRecord {}

    static TimeLimit startingNow(Clock clock) {
        return new TimeLimit(clock, clock.instant().plus(PER_CALL));
    }

    /** False when the time ran out first. */
    <T> boolean forEach(Stream<T> things, Consumer<T> work) {
        return allDone(things, thing -> {
            work.accept(thing);
            return true;
        });
    }

    /** For work that says whether it got done in time. */
    <T> boolean allDone(Stream<T> things, Predicate<T> work) {
        return things.allMatch(thing -> !clock.instant().isAfter(deadline) && work.test(thing));
    }
}
