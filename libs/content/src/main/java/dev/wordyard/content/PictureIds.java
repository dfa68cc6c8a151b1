package dev.wordyard.content;

import dev.wordyard.core.json.Fields;
import java.util.Optional;
import java.util.regex.Pattern;

/** A picture's id has 10 hex digits in the site's library, and 32 for a player's own. Neither says what it shows. */
public final class PictureIds {
    private static final Pattern ID = Pattern.compile("[0-9a-f]{10}|[0-9a-f]{32}");
    private static final int OWN_LENGTH = 32;

    private PictureIds() {}

    public static boolean isId(String text) {
        return ID.matcher(text).matches();
    }

    public static boolean isOwn(String text) {
        return text.length() == OWN_LENGTH && isId(text);
    }

    /** The {@code picture} of an entry. */
    public static Optional<String> in(Fields entry) {
        return entry.find("picture").map(field -> {
            if (!isId(field.text())) {
                throw field.mustBe("a picture's id");
            }
            return field.text();
        });
    }

    public static String urlOf(String id) {
        return isOwn(id) ? "/api/pictures/" + id : "/pictures/" + id + ".svg";
    }
}
