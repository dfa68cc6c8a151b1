package dev.wordyard.terms;

import dev.wordyard.terms.FoundTerms.Fallback;
import java.util.Set;

/**
 * Why a model gave no usable answer. The message is logged, so it is always our own words: a service's error can quote
 * the key or the document.
 */
final class ModelFailure extends Exception {
    private static final Set<Integer> PASSING_STATUSES = Set.of(408, 429, 500, 502, 503, 504);

    private final Fallback reason;
    private final boolean passing;

    ModelFailure(Fallback reason, String detail) {
        this(reason, detail, false);
    }

    private ModelFailure(Fallback reason, String detail, boolean passing) {
        super(detail);
        this.reason = reason;
        this.passing = passing;
    }

    static ModelFailure ofStatus(int status) {
        return new ModelFailure(Fallback.UNAVAILABLE, "HTTP " + status, PASSING_STATUSES.contains(status));
    }

    static ModelFailure ofConnection(Throwable fault) {
        return new ModelFailure(Fallback.UNAVAILABLE, fault.getClass().getSimpleName(), true);
    }

    static ModelFailure causedBy(Throwable fault) {
        return new ModelFailure(Fallback.UNAVAILABLE, fault.getClass().getSimpleName());
    }

    static ModelFailure misconfigured(String problem) {
        return new ModelFailure(Fallback.UNAVAILABLE, problem);
    }

    Fallback reason() {
        return reason;
    }

    /** Whether the same call might succeed a moment later. */
    boolean isPassing() {
        return passing;
    }
}
