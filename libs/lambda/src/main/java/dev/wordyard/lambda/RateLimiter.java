package dev.wordyard.lambda;

import dev.wordyard.core.Digest;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Settings;
import dev.wordyard.dynamo.Counters;
import java.time.Clock;
import java.time.Instant;
import java.util.Optional;

/** Allows each address {@code RATE_LIMIT} metered requests to a function in ten minutes. Zero or unset is no limit. */
final class RateLimiter {
    private static final long WINDOW_SECONDS = 600;
    private static final int NAME_BYTES = 15;

    private final int limit;
    private final String function;
    private final Optional<String> originSecret;
    private final Counters counters;
    private final Clock clock;

    RateLimiter(Platform platform) {
        Settings settings = platform.settings();
        this.limit = settings.integer("RATE_LIMIT", 0);
        this.function = settings.find("AWS_LAMBDA_FUNCTION_NAME").orElse("");
        this.originSecret = settings.find("ORIGIN_SECRET");
        this.counters = new Counters(platform.database());
        this.clock = platform.clock();
    }

    void admit(Request request, Route.Allowance allowance) {
        if (limit == 0) {
            return;
        }
        long now = clock.instant().getEpochSecond();
        long windowEnd = (now / WINDOW_SECONDS + 1) * WINDOW_SECONDS;
        // Hashed with a secret, so that the table holds nobody's address.
        Digest name = Digest.of(
                originSecret.orElse(""),
                function,
                allowance.name(),
                Long.toString(windowEnd),
                ClientAddress.of(request, originSecret));
        if (counters.increment("rate#" + name.text(NAME_BYTES), Instant.ofEpochSecond(windowEnd))
                > (long) limit * allowance.multiple) {
            String wait = Long.toString(windowEnd - now);
            throw new RefusalWithHeader(
                    ErrorCode.RATE_LIMITED,
                    "Too many requests came from this address. Try again in " + wait + " seconds.",
                    "Retry-After",
                    wait);
        }
    }
}
