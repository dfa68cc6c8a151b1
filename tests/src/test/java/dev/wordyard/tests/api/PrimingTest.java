package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.platform.ApiFunction;
import dev.wordyard.platform.runtime.Settings;
import dev.wordyard.platform.store.Database;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.Stack;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** What Lambda asks of a function besides requests. */
class PrimingTest {
    private final Stack stack = Stack.shared();

    @Test
    void primingReadsOneMissingKeyAndWritesNothing() {
        for (ApiFunction function : stack.functions()) {
            List<DatabaseCall> calls = stack.callsOf(function::prime);

            assertThat(calls)
                    .as(function.getClass().getName())
                    .extracting(DatabaseCall::operation)
                    .containsExactly("GetItem");
        }
    }

    @Test
    void theScheduledEventDoesNoWork() {
        List<DatabaseCall> calls = stack.callsOf(() -> assertThat(stack.functions())
                .allMatch(function -> function.handleRequest(new APIGatewayV2HTTPEvent(), null)
                                .getStatusCode()
                        == 204));

        assertThat(calls).isEmpty();
    }

    @Test
    void underSamLocalAFunctionRefusesToStartWithoutALocalDatabase() {
        Settings settings =
                new Settings(Map.of("AWS_SAM_LOCAL", "true", "AWS_REGION", "us-east-1", "DYNAMODB_ENDPOINT", ""));

        assertThatThrownBy(() -> new Database(settings)).hasMessageContaining("DYNAMODB_ENDPOINT");
    }
}
