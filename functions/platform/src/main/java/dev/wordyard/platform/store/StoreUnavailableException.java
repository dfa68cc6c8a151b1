package dev.wordyard.platform.store;

import dev.wordyard.platform.http.ApiException;
import java.util.Map;

/** The database gave no usable answer. If the call was a write, it may have landed all the same. */
public final class StoreUnavailableException extends ApiException {
    public StoreUnavailableException(Throwable cause) {
        super(503, "unavailable", "The database is not answering. Try again in a moment.", Map.of("Retry-After", "1"));
        initCause(cause);
    }
}
