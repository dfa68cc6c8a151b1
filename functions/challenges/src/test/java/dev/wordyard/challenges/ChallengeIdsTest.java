package dev.wordyard.challenges;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.engine.words.Language;
import java.time.LocalDate;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class ChallengeIdsTest {
    @Property(seed = "6")
    void noRequestCanTakeADailyPuzzlesId(@ForAll String source, @ForAll @IntRange(max = 5) int attempt) {
        String id = ChallengeIds.derived(source, attempt);

        assertThat(ChallengeIds.parse(id.toUpperCase(Locale.ROOT))).contains(id);
        assertThat(ChallengeIds.dayOf(id)).isEmpty();
    }

    @Property(seed = "6")
    void aDailyIdHoldsItsDay(
            @ForAll @IntRange(max = 25_000) int daysOn, @ForAll String type, @ForAll Language language) {
        LocalDate day = LocalDate.of(2026, 1, 1).plusDays(daysOn);

        assertThat(ChallengeIds.parse(ChallengeIds.daily(day, type, language)).flatMap(ChallengeIds::dayOf))
                .contains(day);
    }
}
