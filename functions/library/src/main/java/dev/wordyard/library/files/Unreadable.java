package dev.wordyard.library.files;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;

/** Input that cannot be read. Its sentence names the cause and, where there is one, the way out. */
public final class Unreadable extends Refusal {
    public Unreadable(ErrorCode code, String sentence) {
        super(code, sentence);
    }

    /** For whatever a format's library throws at a file that it cannot make sense of. */
    public static Unreadable damaged(String kind, Throwable cause) {
        if (cause instanceof Unreadable known) {
            return known;
        }
        Unreadable damaged = new Unreadable(
                ErrorCode.DAMAGED_FILE,
                "This " + kind + " is damaged or incomplete. Save it again and send the new copy.");
        damaged.initCause(cause);
        return damaged;
    }
}
