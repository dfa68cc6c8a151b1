package dev.wordyard.challenges;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class StreakTest {
    private static final LocalDate TODAY = LocalDate.of(2028, 3, 5);

    @Property(seed = "6")
    void agreesWithCountingBackFromEveryDay(@ForAll List<@IntRange(max = 20) Integer> daysAgo) {
        Streak streak = Streak.of(daysAgo.stream().map(TODAY::minusDays).toList(), TODAY);

        assertThat(streak.current()).isEqualTo(runFrom(daysAgo.contains(0) ? 0 : 1, daysAgo));
        assertThat(streak.longest())
                .isEqualTo(daysAgo.stream()
                        .mapToInt(day -> runFrom(day, daysAgo))
                        .max()
                        .orElse(0));
    }

    private static int runFrom(int day, List<Integer> daysAgo) {
        return daysAgo.contains(day) ? 1 + runFrom(day + 1, daysAgo) : 0;
    }
}
