package dev.wordyard.terms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import dev.wordyard.terms.FoundTerms.Fallback;
import dev.wordyard.terms.FoundTerms.Source;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpenAiModelTest extends ModelFixture {
    @Test
    void sendsTheDocumentAsDataApartFromTheInstructions() {
        variables.put("MODEL_REASONING_EFFORT", "low");
        service.willReply(goodCompletion());

        FoundTerms found = find();

        assertThat(found.source()).isEqualTo(Source.MODEL);
        assertThat(termsOf(found)).containsExactly("delta", "meander", "estuary");
        StandIn.Call call = service.calls().get(0);
        List<Fields> messages = call.body().get("messages").list(Field::object);
        assertThat(call.path()).isEqualTo("/v1/chat/completions");
        assertThat(call.authorization()).isEqualTo("Bearer " + KEY);
        assertThat(call.body().get("reasoning_effort").text()).isEqualTo("low");
        assertThat(call.body().get("max_tokens").integer()).isPositive();
        assertThat(messages.get(0).get("content").text()).doesNotContain("tributary");
        assertThat(Fields.parse(messages.get(1).get("content").text())
                        .get("excerpts")
                        .list(Field::text))
                .containsExactly(CHAPTER);
    }

    @ParameterizedTest
    @CsvSource({"408,2", "429,2", "500,2", "502,2", "503,2", "504,2", "400,1", "401,1", "403,1", "404,1", "307,1"})
    void retriesOnceOnlyWhatMightPass(int status, int calls) {
        service.willReply(StandIn.json(status, Map.of("error", "Key " + KEY + " may not read: " + CHAPTER)));

        assertThat(find()).isEqualTo(builtInBecause(Fallback.UNAVAILABLE));
        assertThat(service.calls()).hasSize(calls);
        assertThat(log).singleElement().asString().contains("HTTP " + status);
    }

    @Test
    void aModelThatRefusesMaxTokensGetsTheNewerNameFromThenOn() {
        String refusal = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
        service.willReply(StandIn.json(400, Map.of("error", Map.of("message", refusal))), goodCompletion());
        TermFinder finder = finder();

        assertThat(List.of(find(finder), find(finder))).allMatch(found -> found.source() == Source.MODEL);
        assertThat(service.calls()).map(call -> call.body().has("max_tokens")).containsExactly(true, false, false);
        assertThat(service.calls().get(1).body().get("max_completion_tokens").integer())
                .isPositive();
    }

    @Test
    void aRetryAfterABrokenConnectionCanSucceed() {
        service.willReply(StandIn.HANG_UP, goodCompletion());
        assertThat(find().source()).isEqualTo(Source.MODEL);
    }

    @ParameterizedTest
    @CsvSource({
        "length,BAD_ANSWER",
        "MAX_TOKENS,BAD_ANSWER",
        "tool_calls,BAD_ANSWER",
        "MALFORMED_FUNCTION_CALL,BAD_ANSWER",
        "UNEXPECTED_TOOL_CALL,BAD_ANSWER",
        "LANGUAGE,BAD_ANSWER",
        "OTHER,BAD_ANSWER",
        "content_filter,DECLINED",
        "SAFETY,DECLINED",
        "RECITATION,DECLINED",
        "BLOCKLIST,DECLINED",
        "PROHIBITED_CONTENT,DECLINED",
        "SPII,DECLINED"
    })
    void onlyAFinishedAnswerCounts(String finish, Fallback reason) {
        service.willReply(completion(finish, Json.write(GOOD)));

        assertThat(find()).isEqualTo(builtInBecause(reason));
        assertThat(service.calls()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"promptFeedback": {"blockReason": "SAFETY"}} | DECLINED
            {"choices": []} | DECLINED
            {"choices": [{"finish_reason": "stop", "message": {"content": null, "refusal": "No."}}]} | DECLINED
            {"choices": [{"finish_reason": "stop"}]} | BAD_ANSWER
            {"choices": [{"finish_reason": "stop", "message": {"content": ""}}]} | BAD_ANSWER
            {"choices": [{"finish_reason": "stop", "message": {"content": "] Sorry. ["}}]} | BAD_ANSWER
            {"choices": 7} | BAD_ANSWER
            <html>Sign in to this network</html> | BAD_ANSWER
            {"error": {"message": "Out of credit"}} | UNAVAILABLE
            """)
    void aSuccessfulStatusProvesNothing(String body, Fallback reason) {
        service.willReply(StandIn.json(200, body));
        assertThat(find()).isEqualTo(builtInBecause(reason));
    }

    @Test
    void anEnormousAnswerIsNotRead() {
        service.willReply(completion("stop", " ".repeat(300_000) + Json.write(GOOD)));
        assertThat(find()).isEqualTo(builtInBecause(Fallback.BAD_ANSWER));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Here you are:\n```json\n%s\n```", "<think>[hmm]</think>%s"})
    void jsonIsFoundAmongOtherText(String wrapping) {
        service.willReply(completion("stop", wrapping.formatted(Json.write(GOOD))));
        assertThat(find().source()).isEqualTo(Source.MODEL);
    }

    @Test
    void theKeyIsReadFromSsmWhenNeededAndAgainOnceRefused() {
        variables.put("MODEL_KEY_PARAMETER", "/wordyard/key");
        TermFinder finder = finder();
        assertThat(service.calls()).isEmpty();
        service.willReply(
                parameter("old"),
                goodCompletion(),
                StandIn.json(401, "{}"),
                parameter("new"),
                goodCompletion(),
                parameter("newer"),
                goodCompletion());

        find(finder);
        find(finder);
        find(finder);
        clock.advance(Duration.ofMinutes(6));
        find(finder);

        assertThat(service.calls().get(0).body().toString())
                .isEqualTo("{\"Name\":\"/wordyard/key\",\"WithDecryption\":true}");
        assertThat(service.calls())
                .filteredOn(call -> call.path().endsWith("completions"))
                .extracting(StandIn.Call::authorization)
                .containsExactly("Bearer old", "Bearer old", "Bearer new", "Bearer newer");
    }

    @Test
    void aMissingParameterIsNamedInTheLog() {
        variables.put("MODEL_KEY_PARAMETER", "/wordyard/key");
        service.willReply(StandIn.json(400, Map.of("__type", "ParameterNotFound")));

        assertThat(find()).isEqualTo(builtInBecause(Fallback.UNAVAILABLE));
        assertThat(log).singleElement().asString().contains("MODEL_KEY_PARAMETER", "ParameterNotFound");
    }

    @Test
    void aKeyThatNoHeaderCanHoldStaysOutOfTheLog() {
        variables.put("MODEL_API_KEY", KEY + "\n" + KEY);
        assertThat(find()).isEqualTo(builtInBecause(Fallback.UNAVAILABLE));
    }

    @Test
    void anAnswerThatQuotesTheKeyIsDiscarded() {
        service.willReply(completionOf(DELTA, MEANDER, item("estuary", "Your key is " + KEY, "hard")));
        assertThat(find()).isEqualTo(builtInBecause(Fallback.BAD_ANSWER));
    }

    private static StandIn.Reply parameter(String value) {
        return StandIn.json(200, Map.of("Parameter", Map.of("Value", value)));
    }
}
