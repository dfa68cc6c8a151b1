package dev.wordyard.platform.store;

import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.store.GameInfo.ChallengeEntry;
import dev.wordyard.platform.store.GameInfo.Label;
import dev.wordyard.platform.store.GameInfo.Outcome;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * A game's label and outcome as one JSON attribute, with usual values left out.
 *
 * <p>An index's projection cannot be changed once it exists, but this attribute can gain fields.
 */
final class GameSummary {
    private GameSummary() {}

    static String write(GameInfo info) {
        Label label = info.label();
        JsonObject summary = Json.object()
                .with("type", label.type())
                .with("lang", label.language())
                .withIf(!label.title().isEmpty(), "title", label.title())
                .withIf(!label.ranked(), "ranked", false)
                .withPresent("series", label.series());
        label.entry()
                .ifPresent(entry -> summary.with("in", entry.challengeId())
                        .with("name", entry.playerName())
                        .withIf(!entry.listed(), "listed", false));
        info.outcome()
                .ifPresent(outcome -> summary.with("ms", outcome.time().toMillis())
                        .with("score", outcome.score())
                        .withIf(outcome.resigned(), "resigned", true)
                        .withIf(!outcome.missedWords().isEmpty(), "missed", outcome.missedWords()));
        return summary.toString();
    }

    static GameInfo read(Fields summary, String id, Optional<PlayerId> owner, Instant startedAt) {

        Optional<ChallengeEntry> entry = summary.find("in")
                .map(challenge ->
                        new ChallengeEntry(challenge.text(), summary.get("name").text(), summary.flag("listed", true)));
        Label label = new Label(
                summary.get("type").text(),
                summary.get("lang").language(),
                summary.find("title").map(Field::text).orElse(""),
                summary.flag("ranked", true),
                summary.find("series").map(Field::text),
                entry);
        Optional<Outcome> outcome = summary.find("ms")
                .map(time -> new Outcome(
                        Duration.ofMillis(time.longInteger()),
                        summary.get("score").integer(),
                        summary.flag("resigned", false),
                        summary.find("missed")
                                .map(words -> words.list(Field::text))
                                .orElse(List.of())));
        return new GameInfo(id, label, owner, startedAt, outcome);
    }
}
