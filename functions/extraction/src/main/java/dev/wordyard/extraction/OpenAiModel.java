package dev.wordyard.extraction;

import dev.wordyard.extraction.FoundTerms.Fallback;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.runtime.Settings;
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

    private final String id;
    private final ApiKey apiKey;
    private final URI address;
    private final Optional<String> reasoningEffort;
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
    }

    @Override
    public String answer(Question question, Deadline deadline) throws ModelFailure, InterruptedException {
        Optional<String> key = apiKey.value(deadline);
        HttpRequest.Builder request = HttpRequest.newBuilder(address)
                .timeout(deadline.remaining())
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(body(question)));
        key.ifPresent(secret -> request.header("Authorization", "Bearer " + secret));
        try {
            String content = contentOf(Json.read(send(request.build(), deadline)));
            if (key.filter(secret -> secret.length() >= SHORTEST_SECRET && content.contains(secret))
                    .isPresent()) {
                throw new ModelFailure(Fallback.BAD_ANSWER, "the answer quotes the key");
            }
            return content;
        } catch (ApiException malformed) {
            throw new ModelFailure(Fallback.BAD_ANSWER, "not a chat completion");
        } catch (HttpTimeoutException late) {
            throw Deadline.passed();
        } catch (IOException broken) {
            throw ModelFailure.ofConnection(broken);
        }
    }

    private String body(Question question) {
        // OpenAI refuses the older name for its reasoning models, and not every other service knows the newer.
        String limit = "api.openai.com".equals(address.getHost()) ? "max_completion_tokens" : "max_tokens";
        Map<String, Object> schema = Map.of("name", "terms", "strict", true, "schema", Question.SCHEMA);
        return Json.object()
                .with("model", id)
                .with(
                        "messages",
                        List.of(
                                Map.of("role", "system", "content", question.instructions()),
                                Map.of("role", "user", "content", question.material())))
                .with("response_format", Map.of("type", "json_schema", "json_schema", schema))
                .with(limit, question.maxTokens())
                .withPresent("reasoning_effort", reasoningEffort)
                .toString();
    }

    private String send(HttpRequest request, Deadline deadline) throws IOException, InterruptedException, ModelFailure {
        HttpResponse<InputStream> response = http.send(request, HttpResponse.BodyHandlers.ofInputStream());
        try (InputStream body = response.body()) {
            if (response.statusCode() != 200) {
                if (KEY_REFUSED.contains(response.statusCode())) {
                    apiKey.forget();
                }
                throw ModelFailure.ofStatus(response.statusCode());
            }
            // On Java 17 an interrupt does not end a read, so a stalled reply would hold its thread for good.
            CompletableFuture.delayedExecutor(deadline.remaining().toMillis() + 100, TimeUnit.MILLISECONDS)
                    .execute(() -> abandon(body));
            return new String(body.readNBytes(MOST_BYTES), StandardCharsets.UTF_8);
        }
    }

    private static void abandon(InputStream body) {
        try {
            body.close();
        } catch (IOException alreadyBroken) {
            // Then the read has ended too.
        }
    }

    private static String contentOf(Fields completion) throws ModelFailure {
        List<Fields> choices = completion
                .find("choices")
                .map(field -> field.list(Field::object))
                .orElse(List.of());
        if (choices.isEmpty()) {
            // Gemini answers a blocked prompt with a 200 and nothing to choose from.
            throw new ModelFailure(completion.has("error") ? Fallback.UNAVAILABLE : Fallback.DECLINED, "no choices");
        }
        Fields choice = choices.get(0);
        String finish = choice.find("finish_reason").map(Field::text).orElse("").toLowerCase(Locale.ROOT);
        Optional<Fields> message = choice.find("message").map(Field::object);
        boolean refused = message.flatMap(each -> each.find("refusal"))
                .filter(why -> !why.text().isEmpty())
                .isPresent();
        if (refused || FILTERED.stream().anyMatch(finish::startsWith)) {
            throw new ModelFailure(Fallback.DECLINED, "refused or filtered");
        }
        if (!finish.equals("stop")) {
            boolean cutOff = finish.equals("length") || finish.equals("max_tokens");
            throw new ModelFailure(Fallback.BAD_ANSWER, cutOff ? "cut off at the token limit" : "did not finish");
        }
        return message.flatMap(each -> each.find("content")).map(Field::text).orElse("");
    }
}
