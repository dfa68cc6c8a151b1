package dev.wordyard.library.files;

import java.util.Locale;

/** Input that cannot be read. Its sentence names the cause and, where there is one, the way out. */
public final class Unreadable extends RuntimeException {
    public enum Reason {
        FILE_TOO_LARGE,
        ARCHIVE_TOO_LARGE,
        TEXT_TOO_LONG,
        TOO_MANY_ENTRIES,
        UNSUPPORTED_FILE,
        DAMAGED_FILE,
        ENCRYPTED_FILE,
        SCANNED_FILE,
        NO_TEXT,
        NO_ENTRIES,
        NOT_A_LIST;

        public String code() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final Reason reason;
    private final String sentence;

    public Unreadable(Reason reason, String sentence) {
        super(sentence);
        this.sentence = sentence;
        this.reason = reason;
    }

    /** For whatever a format's library throws at a file that it cannot make sense of. */
    public static Unreadable damaged(String kind, Throwable cause) {
        if (cause instanceof Unreadable known) {
            return known;
        }
        Unreadable damaged = new Unreadable(
                Reason.DAMAGED_FILE,
                "This " + kind + " is damaged or incomplete. Save it again and send the new copy.");
        damaged.initCause(cause);
        return damaged;
    }

    public String sentence() {
        return sentence;
    }

    public Reason reason() {
        return reason;
    }
}
