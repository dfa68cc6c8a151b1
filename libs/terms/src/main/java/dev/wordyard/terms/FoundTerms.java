package dev.wordyard.terms;

import dev.wordyard.engine.vocabulary.Term;
import java.util.List;
import java.util.Optional;

/**
 * A document's terms, best first, and who found them.
 *
 * @param fallback why a configured model was not used; empty when it was, or when none was to be asked
 */
public record FoundTerms(List<Term> terms, Source source, Optional<Fallback> fallback) {
    public enum Source {
        MODEL,
        BUILTIN
    }

    public enum Fallback {
        /** The whole stack has made its calls for the day. */
        DAILY_CAP,
        /** This player has. */
        PLAYER_CAP,
        TIMEOUT,
        /** The service could not be reached, answered with an error, or is wrongly configured. */
        UNAVAILABLE,
        /** A safety filter stopped the request or the answer. */
        DECLINED,
        /** The answer was cut off, malformed, or held too few valid terms. */
        BAD_ANSWER
    }

    public FoundTerms {
        terms = List.copyOf(terms);
    }
}
