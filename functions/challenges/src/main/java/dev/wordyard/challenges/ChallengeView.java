package dev.wordyard.challenges;

import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.GameKinds;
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
        boolean hideLeaderboard,
        Optional<String> classId,
        @Inline Timing timing)
        implements JsonRecord {
    static ChallengeView of(ChallengeDetails challenge, GameKinds kinds, Instant now) {
        String url = challenge.language().pathPrefix()
                + kinds.named(challenge.type()).page() + "?game_id=" + challenge.id();
        return new ChallengeView(
                challenge.id(),
                url,
                challenge.type(),
                challenge.language(),
                challenge.title().orElse(challenge.words()),
                ChallengeIds.dayOf(challenge.id()),
                challenge.created(),
                challenge.closedAt().or(challenge::closesAt),
                challenge.isClosed(now),
                challenge.hideLeaderboard() || challenge.classId().isPresent(),
                challenge.classId(),
                challenge.settings().timing());
    }
}
