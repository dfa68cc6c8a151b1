package dev.wordyard.study;

import dev.wordyard.content.SourceId;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.study.Memory;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * All that a player can study, and their progress over the last month.
 *
 * @param due the terms that are due in the sources that the player has practised
 */
public record Overview(int due, List<Source> sources, List<DayView> days) implements JsonRecord {
    private static final int DAYS_SHOWN = 30;

    /** A document has no counts until its terms have been found. */
    public record Source(
            SourceId.Kind kind,
            String id,
            String name,
            Optional<String> course,
            boolean practised,
            Optional<Counts> counts)
            implements JsonRecord {}

    public record Counts(int total, int learning, int known, int due, Optional<Instant> nextDueAt)
            implements JsonRecord {
        static Counts untouched(int total) {
            return new Counts(total, 0, 0, 0, Optional.empty());
        }

        static Counts of(StudyRecord study, long now) {
            StudyRecord.Day today = study.tally(0);
            return new Counts(
                    study.cards().size(),
                    today.learning(),
                    today.known(),
                    (int) study.memories().filter(memory -> memory.isDue(now)).count(),
                    study.memories()
                            .filter(memory -> !memory.isDue(now))
                            .map(Memory::dueAt)
                            .min(Long::compare)
                            .map(Instant::ofEpochSecond));
        }
    }

    public record DayView(String date, int learning, int known) implements JsonRecord {
        static DayView of(StudyRecord.Day day) {
            return new DayView(LocalDate.ofEpochDay(day.day()).toString(), day.learning(), day.known());
        }
    }

    static Overview of(List<Source> sources, Collection<StudyRecord> records, long now) {
        int due = sources.stream()
                .filter(Source::practised)
                .flatMap(source -> source.counts().stream())
                .mapToInt(Counts::due)
                .sum();
        long today = StudyRecord.dayOf(now);
        List<DayView> days = LongStream.rangeClosed(today - DAYS_SHOWN + 1, today)
                .mapToObj(day -> sum(
                        day,
                        records.stream()
                                .flatMap(study ->
                                        day == today ? Stream.of(study.tally(day)) : standingOn(study, day).stream())
                                .toList()))
                .toList();
        return new Overview(due, sources, days);
    }

    private static Optional<StudyRecord.Day> standingOn(StudyRecord study, long day) {
        return study.days().stream().filter(noted -> noted.day() <= day).reduce((earlier, later) -> later);
    }

    private static DayView sum(long day, List<StudyRecord.Day> tallies) {
        return DayView.of(new StudyRecord.Day(
                day,
                tallies.stream().mapToInt(StudyRecord.Day::learning).sum(),
                tallies.stream().mapToInt(StudyRecord.Day::known).sum()));
    }
}
