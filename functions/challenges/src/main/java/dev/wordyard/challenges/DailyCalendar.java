package dev.wordyard.challenges;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.store.StoredGame;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;

/**
 * One month of a player's daily puzzles of one game.
 *
 * @param first the earliest day whose puzzle can be asked for
 */
record DailyCalendar(LocalDate first, List<HistoryEntry> games) implements JsonRecord {
    /** A player's game at a daily puzzle has an id that can be worked out, so this is one read, and draws no puzzle. */
    static DailyCalendar of(PlayerId player, Fields query, Services services) {
        String type = services.kinds().chosenIn(query).type();
        LocalDate month = Days.monthOf(query.get("month"));
        List<String> ids = month.datesUntil(month.plusMonths(1))
                .map(day -> Challenge.entryIdOf(ChallengeIds.daily(day, type, query.language()), player))
                .toList();
        return new DailyCalendar(
                Days.earliest(services.clock().instant()),
                services.games()
                        .findAll(ids)
                        .map(StoredGame::info)
                        .filter(game -> !game.isErased())
                        .map(HistoryEntry::of)
                        .sorted(Comparator.comparing(entry -> entry.date().orElseThrow()))
                        .toList());
    }
}
