package dev.wordyard.dynamo;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;

/** The database gave no usable answer. If the call was a write, it may have landed all the same. */
public final class StoreUnavailableException extends Refusal {
    public StoreUnavailableException(Throwable cause) {
        super(ErrorCode.UNAVAILABLE, "The database is not answering. Try again in a moment.");
        initCause(cause);
    }
}
