package dev.wordyard.core.json;

/** JSON that does not fit the record it was read into. Unlike a {@code Refusal}, this is never the caller's fault. */
public final class MalformedJsonException extends RuntimeException {
    MalformedJsonException(Class<?> form, Throwable cause) {
        super("The text is not a " + form.getSimpleName(), cause);
    }
}
