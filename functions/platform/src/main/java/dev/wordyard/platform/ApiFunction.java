package dev.wordyard.platform;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Cors;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.http.Response;
import dev.wordyard.platform.http.Route;
import dev.wordyard.platform.http.Router;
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
    private final RateLimiter rateLimiter;
    // The runtime holds its hooks weakly, so the function has to hold its own.
    private final Resource priming = new Priming(this::prime);
    private @Nullable Router router;

    protected ApiFunction(Platform platform) {
        this.platform = platform;
        this.cors = new Cors(platform.settings().find("CORS_ORIGINS").orElse(""));
        this.rateLimiter = new RateLimiter(platform);
        Core.getGlobalContext().register(priming);
    }

    protected abstract List<Route> routes();

    /** Sends typical requests, so that their code is loaded and compiled before the snapshot is taken. */
    protected abstract void rehearse(Rehearsal rehearsal);

    /** Warms the function's real paths. It reads from the database, but never writes to it. */
    public final void prime() {
        platform.database().warmUp();
        platform.database().rehearse(() -> rehearse(new Rehearsal(platform, this::answer)));
    }

    @Override
    public final APIGatewayV2HTTPResponse handleRequest(APIGatewayV2HTTPEvent event, @Nullable Context context) {
        // The schedule that keeps an idle snapshot alive sends an empty event.
        if (event.getRequestContext() == null) {
            return Response.noContent().toEvent();
        }
        RequestLog log = new RequestLog(event);
        Response response = answer(event, log);
        platform.log().accept(log.line(response));
        return cors.allow(event, response).toEvent();
    }

    private Response answer(APIGatewayV2HTTPEvent event, RequestLog log) {
        try {
            Request request = router().match(event);
            log.matched(request.route());
            request.checkSizeAndToken();
            rateLimiter.admit(request);
            return request.route().action().apply(request);
        } catch (ApiException refusal) {
            log.failed(refusal);
            return refusal.toResponse();
        } catch (RuntimeException | StackOverflowError fault) {
            ApiException internal = ApiException.internal(fault);
            log.failed(internal);
            return internal.toResponse();
        }
    }

    private synchronized Router router() {
        if (router == null) {
            router = new Router(routes());
        }
        return router;
    }

    private record Priming(Runnable prime) implements Resource {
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
