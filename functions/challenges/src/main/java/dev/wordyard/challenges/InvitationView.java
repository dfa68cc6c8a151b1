package dev.wordyard.challenges;

import dev.wordyard.core.Caller;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.games.store.DailyTallies;
import dev.wordyard.games.store.GameInfo;
import java.util.List;
import java.util.Optional;

/** A challenge as one caller sees it, with the caller's own game and the best results. */
record InvitationView(
        @Inline ChallengeView challenge,
        boolean yours,
        Optional<String> gameId,
        @OmitIfEmpty String playerName,
        Optional<Integer> percent,
        Optional<DailyTallies.Standing> standing,
        List<Leader> leaderboard)
        implements JsonRecord {
    record Leader(
            String name,
            int score,
            long seconds,
            @OmitIfEmpty boolean you) implements JsonRecord {
        static Leader of(GameInfo entry, Caller caller) {
            GameInfo.Outcome outcome = entry.outcome().orElseThrow();
            return new Leader(
                    Results.enteredName(entry),
                    outcome.score(),
                    outcome.time().toSeconds(),
                    entry.owner().equals(caller.player()));
        }
    }
}
