package dev.wordyard.terms;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Settings;
import dev.wordyard.dynamo.Counters;
import dev.wordyard.terms.FoundTerms.Fallback;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;

/** Limits the calls to the model in one UTC day. A call that cannot be counted is not made. */
final class DailyCaps {
    private static final int STACK_DEFAULT = 200;
    private static final int PLAYER_DEFAULT = 20;

    private final Settings settings;
    private final Counters counters;
    private final Clock clock;

    DailyCaps(Settings settings, Counters counters, Clock clock) {
        this.settings = settings;
        this.counters = counters;
        this.clock = clock;
    }

    void spendOne(PlayerId player) throws ModelFailure {
        // The player comes first, so that one who is over the cap takes nothing from everyone else's.
        spend(player.value(), "MODEL_PLAYER_DAILY_CAP", PLAYER_DEFAULT, Fallback.PLAYER_CAP);
        spend("all", "MODEL_DAILY_CAP", STACK_DEFAULT, Fallback.DAILY_CAP);
    }

    private void spend(String whose, String variable, int usualCap, Fallback refusal) throws ModelFailure {
        LocalDate today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
        Instant expires = today.plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
        int cap = settings.integer(variable, usualCap);
        if (counters.increment("model#" + today + "#" + whose, expires) > cap) {
            throw new ModelFailure(refusal, variable + " is reached");
        }
    }
}
