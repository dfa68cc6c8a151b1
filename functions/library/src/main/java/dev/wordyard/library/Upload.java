package dev.wordyard.library;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import java.nio.charset.Charset;
import java.util.Base64;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Pattern;

/** The {@code text}, or the {@code fileName} and {@code contentBase64}, of a request. */
final class Upload {
    /** What browsers put before base64, and the line breaks that command-line tools put in it. */
    private static final Pattern WRAPPING = Pattern.compile("^data:[^,]{0,200},|\\s++");

    private Upload() {}

    /** Reads whichever was sent. */
    static <T> T read(Fields body, Function<String, T> textReader, BiFunction<String, byte[], T> fileReader) {
        if (body.oneOf("text", "contentBase64").equals("text")) {
            return textReader.apply(body.get("text").verbatim());
        }
        return fileReader.apply(body.find("fileName").map(Field::text).orElse(""), decode(body.get("contentBase64")));
    }

    /** The file's encoding, if its sender has chosen one. */
    static Optional<Charset> encoding(Fields body) {
        return body.find("encoding").map(field -> {
            try {
                return Charset.forName(field.text());
            } catch (IllegalArgumentException unknown) {
                throw field.mustBe("the name of an encoding, such as UTF-8 or windows-1254");
            }
        });
    }

    static byte[] decode(Field base64) {
        try {
            return Base64.getDecoder().decode(WRAPPING.matcher(base64.text()).replaceAll(""));
        } catch (IllegalArgumentException malformed) {
            throw base64.mustBe("the file's bytes in base64");
        }
    }
}
