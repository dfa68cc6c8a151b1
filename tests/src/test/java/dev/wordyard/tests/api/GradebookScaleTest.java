package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.tests.support.Api;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Items;
import dev.wordyard.tests.support.Stack;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class GradebookScaleTest {
    private static final int PUPILS = 35;
    private static final int ASSIGNMENTS = 40;

    /** Every ended game misses all its words, which makes the index's rows as large as they get. */
    @Test
    void aYearsGradebookOpensWithFewCallsAndUnderAMegabyte() {
        Stack stack = Stack.shared();
        Classroom room =
                Classroom.of(stack, Collections.nCopies(PUPILS, "Ada Lovelace").toArray(String[]::new));
        List<Api> pupils = IntStream.range(0, PUPILS).mapToObj(room::signIn).toList();
        for (int week = 0; week < ASSIGNMENTS; week++) {
            stack.clock().advance(Duration.ofMinutes(1));
            String work = room.assign(Map.of(
                    "type",
                    List.of("wordsearch", "crossword", "hangman").get(week % 3),
                    "word_count",
                    10,
                    "termCount",
                    10));
            for (int pupil = 0; pupil < PUPILS; pupil++) {
                Challenger game = Challenger.join(pupils.get(pupil), work, "");
                if ((week + pupil) % 10 != 0) {
                    game.giveUp();
                }
            }
        }

        List<DatabaseCall> calls = stack.callsOf(() ->
                assertThat(String.join(",", room.marks()).split("playing", -1)).hasSize(PUPILS * ASSIGNMENTS / 10 + 1));

        int bytes = calls.stream().mapToInt(Items::bytesReadBy).sum();
        assertThat(calls).hasSizeLessThanOrEqualTo(20);
        assertThat(bytes).isBetween(100_000, 1_000_000);
    }
}
