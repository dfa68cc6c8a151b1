package dev.wordyard.terms;

import dev.wordyard.terms.FoundTerms.Fallback;
import java.util.Objects;
import java.util.Set;

/**
 * Why a model gave no usable answer. The message is logged, so it is always our own words: a service's error can quote
 * the key or the document.
 */
final class ModelFailure extends Exception {
    private static final Set<Integer> PASSING_STATUSES = Set.of(408, 429, 500, 502, 503, 504);

    private final Fallback reason;
    private final boolean passing;
    private final int status;
    private final String servicesWords;

    ModelFailure(Fallback reason, String detail) {
        this(reason, detail, false, 0, "");
    }

    private ModelFailure(Fallback reason, String detail, boolean passing, int status, String servicesWords) {
        super(detail);
        this.reason = reason;
        this.passing = passing;
        this.status = status;
        this.servicesWords = servicesWords;
    }

    static ModelFailure ofStatus(int status, String servicesWords) {
        return new ModelFailure(
                Fallback.UNAVAILABLE, "HTTP " + status, PASSING_STATUSES.contains(status), status, servicesWords);
    }

    /** The service refused a setting of the request, which its client leaves out from now on. */
    static ModelFailure ofRefusedSetting(String setting) {
        return new ModelFailure(Fallback.UNAVAILABLE, setting + " was refused", true, 0, "");
    }

    static ModelFailure ofConnection(Throwable fault) {
        return new ModelFailure(
                Fallback.UNAVAILABLE,
                fault.getClass().getSimpleName(),
                true,
                0,
                Objects.requireNonNullElse(fault.getMessage(), ""));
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

    /** The service's HTTP status, or 0 if the failure is not one. */
    int status() {
        return status;
    }

    /** For the operator's own check, and never for a log. */
    String servicesWords() {
        return servicesWords;
    }

    /** Whether another call might succeed a moment later. */
    boolean isPassing() {
        return passing;
    }
}
