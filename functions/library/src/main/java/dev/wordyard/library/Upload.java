package dev.wordyard.library;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** The {@code text}, or the {@code fileName} and {@code contentBase64}, of a request. */
final class Upload {

    private Upload() {}

    /** Reads whichever was sent. */
    static <T> T read(Fields body, Function<String, T> textReader, BiFunction<String, byte[], T> fileReader) {
        if (body.oneOf("text", "contentBase64").equals("text")) {
            return textReader.apply(body.get("text").verbatim());
        }
        return readFile(body, fileReader);
    }

    static <T> T readFile(Fields body, BiFunction<String, byte[], T> fileReader) {
        return fileReader.apply(
                body.find("fileName").map(Field::text).orElse(""),
                body.get("contentBase64").bytes());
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
}
