package dev.wordyard.engine.study;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PracticeOrderTest {
    private static final long DAY = 24 * 3600;

    @Test
    void missedComeFirstThenDueThenNewThenTheWeakest() {
        Map<String, Memory> memories = Map.of(
                "strong", Memory.first(Performance.CLEAN, 9 * DAY),
                "weak", Memory.first(Performance.STRUGGLED, 9 * DAY),
                "due", Memory.first(Performance.HINTED, 9 * DAY),
                "overdue", Memory.first(Performance.HINTED, 0),
                "missed", Memory.first(Performance.LOST, 10 * DAY));

        assertThat(PracticeOrder.groups(
                        List.of("strong", "second", "weak", "due", "first", "overdue", "missed"),
                        term -> Optional.ofNullable(memories.get(term)),
                        10 * DAY))
                .containsExactly(
                        List.of("missed"),
                        List.of("overdue", "due"),
                        List.of("second", "first"),
                        List.of("weak", "strong"));
    }

    @Test
    void eachPerformanceComesBackAtItsOwnTime() {
        Memory known = Memory.first(Performance.CLEAN, 0);

        assertThat(Stream.of(Performance.values())
                        .map(each -> Memory.first(each, 0).dueAt()))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
        assertThat(Stream.of(Performance.values())
                        .map(each -> known.after(each, 8 * DAY).dueAt()))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
    }
}
