package dev.wordyard.terms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wordyard.core.Settings;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ModelCheckTest extends ModelFixture {
    @Test
    void aWorkingModelIsCalledOnceAndItsTermsAreShown() {
        service.willReply(goodCompletion());

        assertThat(check(true)).contains("delta, meander, estuary");
        assertThat(service.calls()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "openai,401,Check the key",
        "openai,404,may have been retired",
        "bedrock,400,inference profile",
        "bedrock,403,first call by an administrator"
    })
    void aRefusalIsQuotedAndExplained(String provider, int status, String advice) {
        variables.put("MODEL_PROVIDER", provider);
        service.willReply(StandIn.json(status, Map.of("message", "No such luck")));

        assertThat(check(false)).contains("HTTP " + status, "No such luck", advice);
    }

    @Test
    void theKeyIsNeverQuoted() {
        service.willReply(StandIn.json(401, Map.of("error", "Wrong key " + KEY)));

        assertThat(check(false)).contains("Wrong key [the key]").doesNotContain(KEY);
    }

    @Test
    void aUselessAnswerAndAMissingSettingAreNamed() {
        service.willReply(completionOf(DELTA));
        assertThat(check(false)).contains("1 valid terms", "more capable model");

        variables.remove("MODEL_ID");
        assertThat(check(false)).contains("MODEL_ID is not set");

        variables.remove("MODEL_PROVIDER");
        assertThat(check(false)).contains("No model is configured");
    }

    private String check(boolean works) {
        ModelCheck.Verdict verdict = new ModelCheck(new Settings(variables)).run();
        assertThat(verdict.works()).as(verdict.toString()).isEqualTo(works);
        return String.join("\n", verdict.lines());
    }
}
