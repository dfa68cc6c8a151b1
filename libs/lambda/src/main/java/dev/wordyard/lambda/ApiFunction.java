package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import java.util.List;
import org.crac.Core;
import org.crac.Resource;
import org.jspecify.annotations.Nullable;

/**
 * A Lambda function behind API Gateway. It routes, limits, maps errors and logs, so that a subclass only lists routes.
 *
 * <p>A subclass has two public constructors: one without arguments for Lambda, and one that takes a {@link Platform}
 * for the local server and the tests.
 */
public abstract class ApiFunction implements RequestHandler<APIGatewayV2HTTPEvent, APIGatewayV2HTTPResponse> {
    private final Platform platform;
    private final Cors cors;
    // The runtime holds its hooks weakly, so the function has to hold its own.
    private final Resource checkpointHook = new CheckpointHook(this::prime);
    private @Nullable Dispatcher dispatcher;

    protected ApiFunction(Platform platform) {
        this.platform = platform;
        this.cors = new Cors(platform.settings().find("CORS_ORIGINS").orElse(""));
        Core.getGlobalContext().register(checkpointHook);
    }

    /** Called once with the real platform, and once with a rehearsal's, so every store must be made from the argument. */
    protected abstract List<Route> routes(Platform platform);

    /** Sends typical requests, so that their code is loaded and compiled before the snapshot is taken. */
    protected abstract void rehearse(Rehearsal rehearsal);

    /** Warms the function's real paths. It reads one missing item from the database, and never writes to it. */
    public final void prime() {
        dispatcher();
        Rehearsal.warmUpNetwork(platform.database());
        rehearse(new Rehearsal(platform, this::routes));
    }

    @Override
    public final APIGatewayV2HTTPResponse handleRequest(APIGatewayV2HTTPEvent event, @Nullable Context context) {
        // The schedule that keeps an idle snapshot alive sends an empty event.
        if (event.getRequestContext() == null) {
            return Response.noContent().toEvent();
        }
        RequestLog log = new RequestLog(event);
        Response response = dispatcher().answer(event, log);
        platform.log().accept(log.line(response));
        return cors.allow(event, response).toEvent();
    }

    private synchronized Dispatcher dispatcher() {
        if (dispatcher == null) {
            dispatcher = new Dispatcher(platform, routes(platform));
        }
        return dispatcher;
    }

    private record CheckpointHook(Runnable prime) implements Resource {
        @Override
        public void beforeCheckpoint(org.crac.Context<? extends Resource> context) {
            prime.run();
        }

        @Override
        public void afterRestore(org.crac.Context<? extends Resource> context) {
            // Nothing is stale: Entropy is safe to restore, no date is cached, and a dead connection is retried.
        }
    }
}
