package dev.wordyard.terms;

import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Settings;
import dev.wordyard.dynamo.Counters;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Calls the configured model: within the day's caps, by a deadline, and once more after a passing failure. */
final class ModelCalls {
    private static final Duration PAUSE = Duration.ofMillis(300);

    private final Settings settings;
    private final Clock clock;
    private final Budget budget;
    private @Nullable ChatModel model;

    /** Counts a call before it is made, or forbids it. */
    interface Budget {
        void spendOne(PlayerId player) throws ModelFailure;
    }

    ModelCalls(Settings settings, Counters counters, Clock clock) {
        this(settings, new DailyCaps(settings, counters, clock)::spendOne, clock);
    }

    ModelCalls(Settings settings, Budget budget, Clock clock) {
        this.settings = settings;
        this.clock = clock;
        this.budget = budget;
    }

    boolean isConfigured() {
        return !provider().equals("none");
    }

    String ask(Prompt prompt, PlayerId player, Deadline deadline) throws ModelFailure {
        return deadline.run(() -> {
            try {
                return call(prompt, player, deadline);
            } catch (ModelFailure failure) {
                if (!failure.isPassing()) {
                    throw failure;
                }
                Thread.sleep(PAUSE.toMillis());
                return call(prompt, player, deadline);
            }
        });
    }

    private String call(Prompt prompt, PlayerId player, Deadline deadline) throws ModelFailure, InterruptedException {
        ChatModel chosen = model();
        budget.spendOne(player);
        return chosen.answer(prompt, deadline);
    }

    /** Built on first use, so that a wrong setting costs the model and not the whole function. */
    private synchronized ChatModel model() throws ModelFailure {
        if (model == null) {

            String id = settings.find("MODEL_ID").orElseThrow(() -> ModelFailure.misconfigured("MODEL_ID is not set"));
            model = switch (provider()) {
                case "bedrock" -> new BedrockModel(settings, id);
                case "openai" -> new OpenAiModel(settings, id, new ApiKey(settings, clock));
                default -> throw ModelFailure.misconfigured("MODEL_PROVIDER must be none, bedrock or openai");
            };
        }
        return model;
    }

    private String provider() {
        return settings.find("MODEL_PROVIDER").orElse("none").toLowerCase(Locale.ROOT);
    }
}
