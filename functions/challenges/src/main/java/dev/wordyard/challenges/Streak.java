package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import java.time.LocalDate;
import java.util.Collection;
import java.util.TreeSet;

/** Runs of consecutive days. The current run lasts until a whole day is missed, so today may still be to come. */
record Streak(int current, int longest) implements JsonRecord {
    static Streak of(Collection<LocalDate> days, LocalDate today) {
        int run = 0;
        int longest = 0;
        LocalDate last = LocalDate.MIN;
        for (LocalDate day : new TreeSet<>(days)) {
            run = day.equals(last.plusDays(1)) ? run + 1 : 1;
            longest = Math.max(longest, run);
            last = day;
        }
        return new Streak(last.isBefore(today.minusDays(1)) ? 0 : run, longest);
    }
}
