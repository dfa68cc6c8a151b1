package dev.wordyard.extraction;

import dev.wordyard.platform.Platform;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.runtime.Settings;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Calls the configured model: within the day's caps, by a deadline, and once more after a passing failure. */
final class ModelCalls {
    private static final Duration PAUSE = Duration.ofMillis(300);

    private final Platform platform;
    private final DailyCaps caps;
    private @Nullable ChatModel model;

    ModelCalls(Platform platform) {
        this.platform = platform;
        this.caps = new DailyCaps(platform);
    }

    boolean isConfigured() {
        return !provider().equals("none");
    }

    String ask(Question question, PlayerId player, Deadline deadline) throws ModelFailure {
        return deadline.run(() -> {
            try {
                return call(question, player, deadline);
            } catch (ModelFailure failure) {
                if (!failure.isPassing()) {
                    throw failure;
                }
                Thread.sleep(PAUSE.toMillis());
                return call(question, player, deadline);
            }
        });
    }

    private String call(Question question, PlayerId player, Deadline deadline)
            throws ModelFailure, InterruptedException {
        ChatModel chosen = model();
        caps.spendOne(player);
        return chosen.answer(question, deadline);
    }

    /** Built on first use, so that a wrong setting costs the model and not the whole function. */
    private synchronized ChatModel model() throws ModelFailure {
        if (model == null) {
            Settings settings = platform.settings();
            String id = settings.find("MODEL_ID").orElseThrow(() -> ModelFailure.misconfigured("MODEL_ID is not set"));
            model = switch (provider()) {
                case "bedrock" -> new BedrockModel(settings, id);
                case "openai" -> new OpenAiModel(settings, id, new ApiKey(settings, platform.clock()));
                default -> throw ModelFailure.misconfigured("MODEL_PROVIDER must be none, bedrock or openai");
            };
        }
        return model;
    }

    private String provider() {
        return platform.settings().find("MODEL_PROVIDER").orElse("none").toLowerCase(Locale.ROOT);
    }
}
