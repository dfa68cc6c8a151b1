package dev.wordyard.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import java.util.List;

/** Takes an event through its route, token, size and rate limit to the route's action. */
final class Dispatcher {
    private final Router router;
    private final RateLimiter rateLimiter;

    Dispatcher(Platform platform, List<Route> routes) {
        this.router = new Router(routes);
        this.rateLimiter = new RateLimiter(platform);
    }

    Response answer(APIGatewayV2HTTPEvent event, RequestLog log) {
        try {
            Router.Match match = router.match(event);
            Route route = match.route();
            log.matched(route);
            Request request = new Request(event, match.pathValues(), PlayerTokens.callerOf(event));
            // Before anything parses the body.
            if (request.bodyBytes() > route.maxBodyBytes()) {
                throw route.tooLarge();
            }
            route.allowance().ifPresent(allowance -> rateLimiter.admit(request, allowance));
            return route.action().apply(request);
        } catch (Refusal refusal) {
            log.failed(refusal);
            return ErrorResponses.of(refusal);
        } catch (RuntimeException | StackOverflowError fault) {
            // The cause goes to the log and not to the client.
            Refusal internal = new Refusal(ErrorCode.INTERNAL_ERROR, "Something went wrong on the server.");
            internal.initCause(fault);
            log.failed(internal);
            return ErrorResponses.of(internal);
        }
    }
}
