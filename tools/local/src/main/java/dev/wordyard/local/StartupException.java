package dev.wordyard.local;

/** Why the stack cannot start, in one line that tells the developer what to do. */
public final class StartupException extends RuntimeException {
    public StartupException(String explanation) {
        super(explanation);
    }

    public StartupException(String explanation, Throwable cause) {
        super(explanation, cause);
    }
}
