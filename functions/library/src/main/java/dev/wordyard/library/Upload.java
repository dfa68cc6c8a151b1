package dev.wordyard.library;

import dev.wordyard.library.files.Unreadable;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Field;
import dev.wordyard.platform.http.Fields;
import java.util.Base64;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The {@code text}, or the {@code fileName} and {@code contentBase64}, of a request. */
final class Upload {
    /** What browsers put before base64, and the line breaks that command-line tools put in it. */
    private static final Pattern WRAPPING = Pattern.compile("^data:[^,]{0,200},|\\s++");

    private Upload() {}

    /** Reads whichever was sent, and turns a reader's refusal into the API's. */
    static <T> T read(Fields body, Function<String, T> textReader, BiFunction<String, byte[], T> fileReader) {
        try {
            if (body.oneOf("text", "contentBase64").equals("text")) {
                return textReader.apply(body.get("text").verbatim());
            }
            return fileReader.apply(
                    body.find("fileName").map(Field::text).orElse(""), decode(body.get("contentBase64")));
        } catch (Unreadable unreadable) {
            throw refusal(unreadable);
        }
    }

    private static byte[] decode(Field base64) {
        try {
            return Base64.getDecoder().decode(WRAPPING.matcher(base64.text()).replaceAll(""));
        } catch (IllegalArgumentException malformed) {
            throw base64.mustBe("the file's bytes in base64");
        }
    }

    private static ApiException refusal(Unreadable unreadable) {
        String code = unreadable.reason().code();
        return switch (unreadable.reason()) {
            case FILE_TOO_LARGE, ARCHIVE_TOO_LARGE -> ApiException.tooLarge(code, unreadable.sentence());
            case TEXT_TOO_LONG, TOO_MANY_ENTRIES -> ApiException.badRequest(code, unreadable.sentence());
            default -> ApiException.unusable(code, unreadable.sentence());
        };
    }
}
