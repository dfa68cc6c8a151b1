package dev.wordyard.terms;

import dev.wordyard.core.Settings;
import dev.wordyard.core.json.Json;
import dev.wordyard.terms.FoundTerms.Fallback;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.awscore.exception.AwsServiceException;
import software.amazon.awssdk.core.document.Document;
import software.amazon.awssdk.core.exception.ApiCallTimeoutException;
import software.amazon.awssdk.core.exception.SdkClientException;
import software.amazon.awssdk.services.bedrockruntime.BedrockRuntimeClient;
import software.amazon.awssdk.services.bedrockruntime.model.ContentBlock;
import software.amazon.awssdk.services.bedrockruntime.model.ConversationRole;
import software.amazon.awssdk.services.bedrockruntime.model.ConverseResponse;
import software.amazon.awssdk.services.bedrockruntime.model.Message;
import software.amazon.awssdk.services.bedrockruntime.model.StopReason;
import software.amazon.awssdk.services.bedrockruntime.model.SystemContentBlock;
import software.amazon.awssdk.services.bedrockruntime.model.Tool;
import software.amazon.awssdk.services.bedrockruntime.model.ToolChoice;
import software.amazon.awssdk.services.bedrockruntime.model.ToolConfiguration;
import software.amazon.awssdk.services.bedrockruntime.model.ToolInputSchema;

/**
 * Amazon Bedrock's Converse API. The answer comes as the input of a forced tool that is not strict, since Bedrock can
 * take minutes to compile a strict schema that it has not seen that day. A model that refuses to be forced is only
 * offered the tool.
 */
final class BedrockModel implements ChatModel {
    private static final String TOOL = "record_terms";

    private static final Pattern FORCING_REFUSED = Pattern.compile("(?i)tool[_ ]?choice|forced tool");

    private final String id;
    private final BedrockRuntimeClient client;
    private volatile boolean forcesTool = true;

    BedrockModel(Settings settings, String id) {
        this.id = id;
        this.client = AwsClients.build(BedrockRuntimeClient.builder(), settings, "BEDROCK_ENDPOINT");
    }

    @Override
    public String answer(Prompt prompt, Deadline deadline) throws ModelFailure {
        Duration limit = deadline.remaining();
        Message material = Message.builder()
                .role(ConversationRole.USER)
                .content(ContentBlock.fromText(prompt.material()))
                .build();
        boolean forced = forcesTool;
        try {
            return contentOf(client.converse(request -> request.modelId(id)
                    .system(SystemContentBlock.fromText(prompt.instructions()))
                    .messages(material)
                    .inferenceConfig(
                            inference -> inference.maxTokens(prompt.maxTokens()).temperature(temperature()))
                    .toolConfig(tool(forced))
                    .overrideConfiguration(call -> call.apiCallTimeout(limit))));
        } catch (AwsServiceException refused) {
            String words = String.valueOf(refused.getMessage());
            if (forced
                    && refused.statusCode() == 400
                    && FORCING_REFUSED.matcher(words).find()) {
                forcesTool = false;
                throw ModelFailure.ofRefusedSetting("A forced tool");
            }
            throw ModelFailure.ofStatus(refused.statusCode(), words);
        } catch (ApiCallTimeoutException late) {
            throw Deadline.passed();
        } catch (SdkClientException | UncheckedIOException broken) {
            throw ModelFailure.ofConnection(broken);
        }
    }

    /** Nova calls tools reliably only at 0. Other models keep their own, since some refuse to be given one. */
    private @Nullable Float temperature() {
        return id.contains("amazon.nova") ? Float.valueOf(0) : null;
    }

    private static ToolConfiguration tool(boolean forced) {
        // Nova takes only type, properties and required at the top of a schema.
        Map<String, Object> schema = new LinkedHashMap<>(Prompt.SCHEMA);
        schema.remove("additionalProperties");
        return ToolConfiguration.builder()
                .tools(Tool.fromToolSpec(tool -> tool.name(TOOL)
                        .description("Records the key terms of the excerpts")
                        .inputSchema(ToolInputSchema.fromJson(document(schema)))))
                .toolChoice(forced ? ToolChoice.fromTool(choice -> choice.name(TOOL)) : null)
                .build();
    }

    private static Document document(Object value) {
        if (value instanceof Map<?, ?> object) {
            Map<String, Document> fields = new LinkedHashMap<>();
            object.forEach((name, field) -> fields.put(name.toString(), document(field)));
            return Document.fromMap(fields);
        }
        if (value instanceof List<?> array) {
            return Document.fromList(array.stream().map(BedrockModel::document).toList());
        }
        return value instanceof Boolean flag ? Document.fromBoolean(flag) : Document.fromString(value.toString());
    }

    private static String contentOf(ConverseResponse response) throws ModelFailure {
        StopReason stop = response.stopReason();
        if (stop == StopReason.GUARDRAIL_INTERVENED || stop == StopReason.CONTENT_FILTERED) {
            throw new ModelFailure(Fallback.DECLINED, "stopped: " + stop);
        }
        boolean finished = stop == StopReason.TOOL_USE || stop == StopReason.END_TURN;
        if (!finished || response.output() == null || response.output().message() == null) {
            throw new ModelFailure(Fallback.BAD_ANSWER, "stopped: " + stop);
        }
        // Blocks of reasoning may come first, and a model may write its JSON as text in spite of the tool.
        List<ContentBlock> blocks = response.output().message().content();
        return blocks.stream()
                .filter(block -> block.toolUse() != null && block.toolUse().input() != null)
                .map(block -> Json.write(block.toolUse().input().unwrap()))
                .findFirst()
                .orElseGet(() -> blocks.stream()
                        .map(ContentBlock::text)
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining()));
    }
}
