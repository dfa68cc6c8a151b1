package dev.wordyard.challenges;

import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.runtime.Digest;
import dev.wordyard.platform.store.GameInfo.Label;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;

/**
 * One puzzle, which everyone who joins plays from its start.
 *
 * @param owner empty for a daily puzzle
 * @param puzzle the unplayed game in its stored form. It holds the answers, so no reply may carry it
 */
record Challenge(
        String id,
        Optional<PlayerId> owner,
        Origin origin,
        Label label,
        String puzzle,
        Instant createdAt,
        Terms terms) {

    /**
     * What a challenge came from, by which a repeated request knows it again.
     *
     * @param source the id of the shared game or of the request's {@link Creation}, or a daily puzzle's date
     * @param shared whether the source is a game, which is then the owner's attempt
     */
    record Origin(String source, long fingerprint, boolean shared) {}

    static Challenge of(
            String id, Optional<PlayerId> owner, Origin origin, Terms terms, Draft<?, ?> draft, Clock clock) {
        return new Challenge(
                id, owner, origin, draft.label(), draft.state(), Instant.ofEpochMilli(clock.millis()), terms);
    }

    boolean isOwnedBy(PlayerId player) {
        return owner.equals(Optional.of(player));
    }

    /** The id of the one game that a player can have here, whether or not it exists yet. */
    String gameIdOf(PlayerId player) {
        return origin.shared() && isOwnedBy(player)
                ? origin.source()
                : Digest.of("entry", id, player.value()).id();
    }

    Challenge closingAt(Optional<Instant> moment) {
        return new Challenge(
                id, owner, origin, label, puzzle, createdAt, new Terms(terms.title(), moment, terms.hideLeaderboard()));
    }

    /** What anyone may know of it. */
    JsonObject view(Instant now) {
        return Json.object()
                .with("id", id)
                .with("url", link())
                .with("type", label.type())
                .with("language", label.language())
                .with("title", terms.title().orElse(label.title()))
                .withPresent("date", ChallengeIds.dayOf(id).map(LocalDate::toString))
                .with("createdAt", createdAt)
                .withPresent("closesAt", terms.closesAt())
                .with("closed", terms.isClosed(now))
                .with("hideLeaderboard", terms.hideLeaderboard());
    }

    /** Has no host, since a function behind CloudFront is not told the site's. */
    private String link() {
        String prefix = label.language() == Language.ENGLISH
                ? ""
                : "/" + label.language().code();
        String page = label.type().equals("wordsearch") ? "game" : label.type();
        return prefix + "/" + page + "?game_id=" + id;
    }
}
