package dev.wordyard.games;

import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The fields with which the view of every game under the shared routes begins. */
@SnakeCase
public record CommonView(
        String id,
        String type,
        Language language,
        String status,
        Instant startedAt,
        @Nullable Instant completedAt,
        int score,
        boolean ranked,
        boolean resigned,
        Optional<String> challengeId)
        implements JsonRecord {
    public static CommonView of(Session<?, ?> session) {
        GameInfo info = session.info();
        return new CommonView(
                info.id(),
                info.label().type(),
                info.label().language(),
                info.status(),
                info.startedAt(),
                info.completedAt().orElse(null),
                session.game().score(),
                info.label().ranked(),
                info.outcome().map(GameInfo.Outcome::resigned).orElse(false),
                info.challengeId());
    }
}
