package dev.wordyard.local;

import java.time.Clock;

/** Throttles one route as API Gateway does: it holds a burst of tokens, and gains them back at the rate. */
final class TokenBucket {
    private final Throttle throttle;
    private final Clock clock;
    private double tokens;
    private long countedAt;

    TokenBucket(Throttle throttle, Clock clock) {
        this.throttle = throttle;
        this.clock = clock;
        this.tokens = throttle.burst();
        this.countedAt = clock.millis();
    }

    synchronized boolean take() {
        long now = clock.millis();
        tokens = Math.min(throttle.burst(), tokens + Math.max(0, now - countedAt) * throttle.rate() / 1000.0);
        countedAt = now;
        if (tokens < 1) {
            return false;
        }
        tokens--;
        return true;
    }
}
