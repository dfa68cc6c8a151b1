package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.store.GameInfo.Label;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;

/**
 * What anyone may know of a challenge.
 *
 * @param url has no host, since a function behind CloudFront is not told the site's
 */
record ChallengeView(
        String id,
        String url,
        String type,
        Language language,
        String title,
        Optional<LocalDate> date,
        Instant createdAt,
        Optional<Instant> closesAt,
        boolean closed,
        boolean hideLeaderboard)
        implements JsonRecord {
    static ChallengeView of(Challenge challenge, GameKinds kinds, Instant now) {
        Label label = challenge.label();
        ChallengeSettings settings = challenge.settings();
        String url = label.language().pathPrefix() + kinds.named(label.type()).page() + "?game_id=" + challenge.id();
        return new ChallengeView(
                challenge.id(),
                url,
                label.type(),
                label.language(),
                settings.title().orElse(label.title()),
                ChallengeIds.dayOf(challenge.id()),
                challenge.createdAt(),
                settings.closesAt(),
                settings.isClosed(now),
                settings.hideLeaderboard());
    }
}
