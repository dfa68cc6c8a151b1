package dev.wordyard.challenges;

import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import dev.wordyard.games.store.GameSnapshot;
import dev.wordyard.games.store.Totals;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a player's record says of all their games.
 *
 * @param open the latest games in progress, newest first
 * @param best the best ranked game of each type
 * @param finishMinutes the first and last minute of each UTC day at which a game was finished. Those two show on which
 *     days one was finished by any clock
 * @param dailyDays the days whose daily puzzle was begun on its day and finished
 */
record ProfileTotals(
        int played,
        int finished,
        List<GameSnapshot> open,
        List<GameSnapshot> best,
        NumberSet finishMinutes,
        NumberSet dailyDays,
        WordleTotals wordle)
        implements Totals<ProfileTotals> {
    static final ProfileTotals NONE =
            new ProfileTotals(0, 0, List.of(), List.of(), NumberSet.EMPTY, NumberSet.EMPTY, WordleTotals.NONE);

    static final int RESUMABLE = 20;

    private static final long MINUTES_PER_DAY = Duration.ofDays(1).toMinutes();
    private static final Comparator<GameInfo> BEST_FIRST = Comparator.comparing(
            game -> game.outcome().orElseThrow(),
            Comparator.comparingInt(Outcome::score).reversed().thenComparing(Outcome::time));

    @Override
    public ProfileTotals plus(List<GameInfo> started, List<GameInfo> ended) {
        List<GameInfo> done = ended.stream()
                .filter(game -> Status.of(game) == Status.FINISHED)
                .toList();
        NavigableSet<Long> days = dailyDays.numbers();
        done.stream()
                .filter(game -> game.label().ranked())
                .forEach(game ->
                        game.challengeId().flatMap(ChallengeIds::dayOf).ifPresent(day -> days.add(day.toEpochDay())));
        WordleTotals wordles = wordle;
        for (GameInfo game : ended) {
            wordles = WordleTotals.counts(game) ? wordles.plus(game.outcome().orElseThrow()) : wordles;
        }
        return new ProfileTotals(
                played + started.size(),
                finished + done.size(),
                stillOpen(started, ended),
                bestWith(ended),
                minutesWith(done),
                NumberSet.of(days),
                wordles);
    }

    /** Keeps spare ones, to move up when those before them end. */
    private List<GameSnapshot> stillOpen(List<GameInfo> started, List<GameInfo> ended) {
        Set<String> over = ended.stream().map(GameInfo::id).collect(Collectors.toSet());
        return Stream.concat(started.stream().map(GameSnapshot::of), open.stream())
                .filter(game -> !over.contains(game.id()))
                .limit(2 * RESUMABLE)
                .toList();
    }

    private List<GameSnapshot> bestWith(List<GameInfo> ended) {
        Map<String, GameSnapshot> byType = new TreeMap<>();
        Stream.concat(best.stream().map(GameSnapshot::toInfo), ended.stream())
                .filter(game ->
                        game.label().ranked() && game.outcome().orElseThrow().score() > 0)
                .sorted(BEST_FIRST)
                .forEachOrdered(game -> byType.putIfAbsent(game.label().type(), GameSnapshot.of(game)));
        return List.copyOf(byType.values());
    }

    private NumberSet minutesWith(List<GameInfo> done) {
        NavigableSet<Long> all = finishMinutes.numbers();
        done.forEach(game -> all.add(game.completedAt().orElseThrow().getEpochSecond() / 60));
        NavigableSet<Long> kept = new TreeSet<>();
        for (long minute : all) {
            long midnight = minute - minute % MINUTES_PER_DAY;
            NavigableSet<Long> day = all.subSet(midnight, true, midnight + MINUTES_PER_DAY, false);
            kept.addAll(List.of(day.first(), day.last()));
        }
        return NumberSet.of(kept);
    }

    /** The player's own clock says where a day begins. */
    Streak anyGameStreak(OffsetDateTime now) {
        return Streak.of(
                finishMinutes.numbers().stream()
                        .map(minute -> LocalDate.ofInstant(Instant.ofEpochSecond(minute * 60), now.getOffset()))
                        .toList(),
                now.toLocalDate());
    }

    Streak dailyStreak(OffsetDateTime now) {
        return Streak.of(dailyDays.numbers().stream().map(LocalDate::ofEpochDay).toList(), now.toLocalDate());
    }
}
