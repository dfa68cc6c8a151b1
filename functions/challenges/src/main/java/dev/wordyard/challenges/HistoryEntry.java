package dev.wordyard.challenges;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Label;
import java.time.LocalDate;
import java.util.Optional;

/** One of a player's games, as their record and their export list it. */
record HistoryEntry(
        String id,
        String type,
        Language language,
        String title,
        boolean ranked,
        @Inline ProgressView progress,
        Optional<String> challengeId,
        @OmitIfEmpty String name,
        Optional<LocalDate> date)
        implements JsonRecord {
    static HistoryEntry of(GameInfo game) {
        Label label = game.label();
        return new HistoryEntry(
                game.id(),
                label.type(),
                label.language(),
                game.title(),
                label.ranked(),
                ProgressView.of(game),
                game.challengeId(),
                label.entry().map(GameInfo.ChallengeEntry::playerName).orElse(""),
                game.challengeId().flatMap(ChallengeIds::dayOf));
    }
}
