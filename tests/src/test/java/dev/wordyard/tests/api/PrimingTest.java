package dev.wordyard.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.core.Settings;
import dev.wordyard.dynamo.Database;
import dev.wordyard.lambda.ApiFunction;
import dev.wordyard.lambda.Platform;
import dev.wordyard.lambda.Rehearsal;
import dev.wordyard.lambda.Response;
import dev.wordyard.lambda.Route;
import dev.wordyard.local.Tables;
import dev.wordyard.tests.support.DatabaseCall;
import dev.wordyard.tests.support.DatabaseProxy;
import dev.wordyard.tests.support.Databases;
import dev.wordyard.tests.support.Project;
import dev.wordyard.tests.support.Stack;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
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
    void aRefusedWarmUpReadDoesNotStopThePriming() {
        stack.proxy().spoilNext(call -> true, DatabaseProxy.Fault.DENY);

        assertThat(stack.callsOf(stack.functions().get(0)::prime)).hasSize(1);
    }

    @Test
    void aSampleRequestThatIsRefusedStopsThePriming() {
        ApiFunction stale = new ApiFunction(platform()) {
            @Override
            protected List<Route> routes(Platform platform) {
                return List.of(Route.post(
                        "/api/echo",
                        request -> Response.deleted(request.body().get("id").text())));
            }

            @Override
            protected void rehearse(Rehearsal rehearsal) {
                rehearsal.send("POST", "/api/echo", "{\"id\": \"a\"}");
                rehearsal.send("POST", "/api/echo", "{\"formerName\": \"a\"}");
            }
        };

        assertThatThrownBy(stale::prime).hasMessageContaining("missing_field");
    }

    @Test
    void primingCallsNoModel() {
        List<String> providers = new ArrayList<>();
        new ApiFunction(platform()) {
            @Override
            protected List<Route> routes(Platform platform) {
                return List.of();
            }

            @Override
            protected void rehearse(Rehearsal rehearsal) {
                providers.add(rehearsal.platform().settings().require("MODEL_PROVIDER"));
            }
        }.prime();

        assertThat(providers).containsExactly("none");
    }

    private static Platform platform() {
        Map<String, String> variables =
                new HashMap<>(Project.TEMPLATE.functions().get(0).variables());
        variables.putAll(Tables.variablesFor(Databases.DYNALITE.endpoint()));
        variables.put("MODEL_PROVIDER", "openai");
        return Platform.of(new Settings(variables), Clock.systemUTC(), line -> {});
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
