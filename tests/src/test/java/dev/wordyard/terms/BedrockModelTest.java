package dev.wordyard.terms;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wordyard.core.json.Json;
import dev.wordyard.terms.FoundTerms.Fallback;
import dev.wordyard.terms.FoundTerms.Source;
import dev.wordyard.tests.support.Reply;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BedrockModelTest extends ModelFixture {
    private static final Object REASONING = Map.of("reasoningContent", Map.of("reasoningText", Map.of("text", "[hm]")));
    private static final Object TOOL_USE =
            Map.of("toolUse", Map.of("toolUseId", "1", "name", "record_terms", "input", GOOD));

    @BeforeEach
    void chooseBedrock() {
        variables.put("MODEL_PROVIDER", "bedrock");
    }

    @Test
    void forcesAToolWhoseSchemaBedrockNeedNotCompile() {
        service.willReply(converse("tool_use", REASONING, TOOL_USE));

        assertThat(termsOf(find())).containsExactly("delta", "meander", "estuary");
        StandIn.Call call = service.calls().get(0);
        assertThat(call.path()).isEqualTo("/model/small/converse");
        assertThat(call.body().toString())
                .contains(
                        "\"toolChoice\":{\"tool\":{\"name\":\"record_terms\"}}",
                        "\"maxTokens\":",
                        "\"additionalProperties\":false")
                .doesNotContain("strict", "maxItems", "maxLength", "outputConfig");
    }

    @ParameterizedTest
    @CsvSource({"us.amazon.nova-lite-v1:0,true", "us.anthropic.claude,false"})
    void onlyNovaIsGivenATemperatureAndNoSchemaIsClosedAtTheTop(String id, boolean nova) {
        variables.put("MODEL_ID", id);
        service.willReply(converse("tool_use", TOOL_USE));

        find();

        JsonNode sent = Reply.parse(service.calls().get(0).body().toString());
        assertThat(sent.at("/inferenceConfig/temperature").asDouble(-1)).isEqualTo(nova ? 0 : -1);
        assertThat(sent.at("/toolConfig/tools/0/toolSpec/inputSchema/json").fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("type", "properties", "required");
    }

    @Test
    void aModelThatRefusesAForcedToolIsOnlyOfferedItFromThenOn() {
        String refusal = "tool_choice: type \"tool\" and \"any\" are not supported for this model.";
        service.willReply(
                StandIn.json(400, Map.of("__type", "ValidationException", "message", refusal)),
                converse("tool_use", TOOL_USE));
        TermFinder finder = finder();

        assertThat(List.of(find(finder), find(finder))).allMatch(found -> found.source() == Source.MODEL);
        assertThat(service.calls())
                .map(call -> call.body().toString().contains("toolChoice"))
                .containsExactly(true, false, false);
    }

    @Test
    void readsAnAnswerGivenAsText() {
        service.willReply(converse("end_turn", REASONING, Map.of("text", Json.write(GOOD))));
        assertThat(find().source()).isEqualTo(Source.MODEL);
    }

    @ParameterizedTest
    @CsvSource({
        "max_tokens,BAD_ANSWER", "malformed_model_output,BAD_ANSWER", "malformed_tool_use,BAD_ANSWER",
        "model_context_window_exceeded,BAD_ANSWER", "stop_sequence,BAD_ANSWER", "something_new,BAD_ANSWER",
        "guardrail_intervened,DECLINED", "content_filtered,DECLINED"
    })
    void onlyAFinishedAnswerCounts(String stopReason, Fallback reason) {
        service.willReply(converse(stopReason, TOOL_USE));
        assertThat(find()).isEqualTo(builtInBecause(reason));
    }

    @ParameterizedTest
    @CsvSource({
        "Throttling,429,2",
        "ModelNotReady,429,2",
        "ModelTimeout,408,2",
        "InternalServer,500,2",
        "ServiceUnavailable,503,2",
        "Validation,400,1",
        "AccessDenied,403,1",
        "ResourceNotFound,404,1",
        "ModelError,424,1"
    })
    void retriesOnceOnlyWhatMightPass(String error, int status, int calls) {
        service.willReply(StandIn.json(status, Map.of("__type", error + "Exception", "message", CHAPTER)));

        assertThat(find()).isEqualTo(builtInBecause(Fallback.UNAVAILABLE));
        assertThat(service.calls()).hasSize(calls);
    }

    @Test
    void aRetryAfterThrottlingCanSucceed() {
        service.willReply(StandIn.json(429, Map.of("__type", "ThrottlingException")), converse("tool_use", TOOL_USE));
        assertThat(find().source()).isEqualTo(Source.MODEL);
    }

    private static StandIn.Reply converse(String stopReason, Object... blocks) {
        Object message = Map.of("role", "assistant", "content", List.of(blocks));
        return StandIn.json(200, Map.of("stopReason", stopReason, "output", Map.of("message", message)));
    }
}
