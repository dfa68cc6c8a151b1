package dev.wordyard.terms;

import dev.wordyard.core.Settings;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import software.amazon.awssdk.services.ssm.SsmClient;
import software.amazon.awssdk.services.ssm.model.SsmException;

/** The model's key, from SSM or the environment. It is read when first needed, so that no snapshot holds it. */
final class ApiKey {
    /** A rotated key is picked up within this time, or as soon as the old one is refused. */
    private static final Duration KEPT_FOR = Duration.ofMinutes(5);

    private final Settings settings;
    private final Clock clock;
    private volatile String kept = "";
    private volatile Instant keptUntil = Instant.MIN;

    ApiKey(Settings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
    }

    /** Nothing for a service that needs no key. */
    Optional<String> value(Deadline deadline) throws ModelFailure {
        Optional<String> parameter = settings.find("MODEL_KEY_PARAMETER");
        if (parameter.isEmpty()) {
            return settings.find("MODEL_API_KEY");
        }
        if (clock.instant().isAfter(keptUntil)) {
            kept = read(parameter.get(), deadline.remaining());
            keptUntil = clock.instant().plus(KEPT_FOR);
        }
        return Optional.of(kept);
    }

    void forget() {
        keptUntil = Instant.MIN;
    }

    private String read(String parameter, Duration limit) throws ModelFailure {
        try (SsmClient ssm = AwsClients.build(SsmClient.builder(), settings, "SSM_ENDPOINT")) {
            return ssm.getParameter(get -> get.name(parameter)
                            .withDecryption(true)
                            .overrideConfiguration(call -> call.apiCallTimeout(limit)))
                    .parameter()
                    .value()
                    .strip();
        } catch (SsmException refused) {
            throw ModelFailure.misconfigured(
                    "MODEL_KEY_PARAMETER cannot be read: " + refused.getClass().getSimpleName());
        }
    }
}
