package dev.wordyard.terms;

import dev.wordyard.core.Settings;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.MalformedJsonException;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.core.json.SnakeCase;
import dev.wordyard.terms.FoundTerms.Fallback;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Any service that speaks OpenAI's chat completions: OpenAI, Gemini, Ollama, llama.cpp. */
final class OpenAiModel implements ChatModel {
    private static final int MOST_BYTES = 256 * 1024;
    /** A shorter key is a placeholder such as "ollama", which an answer may hold by chance. */
    private static final int SHORTEST_SECRET = 16;

    private static final Set<Integer> KEY_REFUSED = Set.of(400, 401, 403);
    /** Gemini's own names are here too, in case its compatibility layer passes them through. */
    private static final List<String> FILTERED =
            List.of("content_filter", "safety", "recitation", "blocklist", "prohibited_content", "spii");

    @SnakeCase
    private record Call(
            String model,
            List<Map<String, String>> messages,
            Map<String, Object> responseFormat,
            Optional<Integer> maxTokens,
            Optional<Integer> maxCompletionTokens,
            Optional<String> reasoningEffort)
            implements JsonRecord {}

    private record Completion(@OmitIfEmpty List<Choice> choices, Optional<Object> error) implements JsonRecord {}

    @SnakeCase
    private record Choice(@OmitIfEmpty String finishReason, Optional<Message> message) implements JsonRecord {}

    private record Message(
            @OmitIfEmpty String content, @OmitIfEmpty String refusal) implements JsonRecord {}

    private final String id;
    private final ApiKey apiKey;
    private final URI address;
    private final Optional<String> reasoningEffort;
    /** Reasoning models refuse {@code max_tokens}, and not every service knows {@code max_completion_tokens}. */
    private volatile boolean usesNewerLimitName;
    // Redirects are not followed, so the key goes nowhere else. Local servers mishandle the upgrade to HTTP/2.
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    OpenAiModel(Settings settings, String id, ApiKey apiKey) throws ModelFailure {
        String base = settings.find("MODEL_URL")
                .filter(url -> url.matches("https?://[^\\s?#]+"))
                .orElseThrow(() -> ModelFailure.misconfigured("MODEL_URL must be an http or https address"));
        this.id = id;
        this.apiKey = apiKey;
        this.address = URI.create(base.replaceFirst("(?:/chat/completions)?/*$", "/chat/completions"));
        this.reasoningEffort = settings.find("MODEL_REASONING_EFFORT");
        this.usesNewerLimitName = String.valueOf(address.getHost()).matches("api\\.openai\\.com|.*\\.azure\\.com");
    }

    @Override
    public String answer(Prompt prompt, Deadline deadline) throws ModelFailure, InterruptedException {
        Optional<String> key = apiKey.value(deadline);
        boolean newerName = usesNewerLimitName;
        HttpRequest.Builder request = HttpRequest.newBuilder(address)
                .timeout(deadline.remaining())
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body(prompt, newerName)));
        key.ifPresent(secret -> request.header("Authorization", "Bearer " + secret));
        try {
            Reply reply = send(request.build(), deadline);
            if (reply.status() != 200) {
                throw failureOf(reply, key, newerName);
            }
            String content = contentOf(Json.read(reply.text(), Completion.class));
            if (key.filter(secret -> secret.length() >= SHORTEST_SECRET && content.contains(secret))
                    .isPresent()) {
                throw new ModelFailure(Fallback.BAD_ANSWER, "the answer quotes the key");
            }
            return content;
        } catch (MalformedJsonException malformed) {
            throw new ModelFailure(Fallback.BAD_ANSWER, "not a chat completion");
        } catch (HttpTimeoutException late) {
            throw Deadline.passed();
        } catch (IOException broken) {
            throw ModelFailure.ofConnection(broken);
        }
    }

    private ModelFailure failureOf(Reply reply, Optional<String> key, boolean sentNewerName) {
        if (!sentNewerName && reply.status() == 400 && reply.text().contains("max_completion_tokens")) {
            usesNewerLimitName = true;
            return ModelFailure.ofRefusedSetting("max_tokens");
        }
        if (KEY_REFUSED.contains(reply.status())) {
            apiKey.forget();
        }
        return ModelFailure.ofStatus(
                reply.status(),
                key.map(secret -> reply.text().replace(secret, "[the key]")).orElse(reply.text()));
    }

    private String body(Prompt prompt, boolean newerName) {
        Optional<Integer> limit = Optional.of(prompt.maxTokens());
        Map<String, Object> schema = Map.of("name", "terms", "strict", true, "schema", Prompt.SCHEMA);
        return Json.write(new Call(
                id,
                List.of(
                        Map.of("role", "system", "content", prompt.instructions()),
                        Map.of("role", "user", "content", prompt.material())),
                Map.of("type", "json_schema", "json_schema", schema),
                newerName ? Optional.empty() : limit,
                newerName ? limit : Optional.empty(),
                reasoningEffort));
    }

    private record Reply(int status, String text) {}

    private Reply send(HttpRequest request, Deadline deadline) throws IOException, InterruptedException, ModelFailure {
        HttpResponse<InputStream> response = http.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = response.body()) {
            // On Java 17 an interrupt does not end a read, so a stalled reply would hold its thread for good.
            CompletableFuture.delayedExecutor(deadline.remaining().toMillis() + 100, TimeUnit.MILLISECONDS)
                    .execute(() -> abandon(body));
            return new Reply(response.statusCode(), new String(body.readNBytes(MOST_BYTES), StandardCharsets.UTF_8));
        }
    }

    private static void abandon(InputStream body) {
        try {
            body.close();
        } catch (IOException alreadyBroken) {
            // Then the read has ended too.
        }
    }

    private static String contentOf(Completion completion) throws ModelFailure {
        if (completion.choices().isEmpty()) {
            // Gemini answers a blocked prompt with a 200 and nothing to choose from.
            throw new ModelFailure(
                    completion.error().isPresent() ? Fallback.UNAVAILABLE : Fallback.DECLINED, "no choices");
        }
        Choice choice = completion.choices().get(0);
        String finish = choice.finishReason().strip().toLowerCase(Locale.ROOT);
        Message message = choice.message().orElse(new Message("", ""));
        if (!message.refusal().isBlank() || FILTERED.stream().anyMatch(finish::startsWith)) {
            throw new ModelFailure(Fallback.DECLINED, "refused or filtered");
        }
        if (!finish.equals("stop")) {
            boolean cutOff = finish.equals("length") || finish.equals("max_tokens");
            throw new ModelFailure(Fallback.BAD_ANSWER, cutOff ? "cut off at the token limit" : "did not finish");
        }
        return message.content().strip();
    }
}
