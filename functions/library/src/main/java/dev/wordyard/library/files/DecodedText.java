package dev.wordyard.library.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.engine.words.Word;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.regex.Pattern;
import org.mozilla.universalchardet.UniversalDetector;

/** The text of a file, and the encoding in which it was read. */
public record DecodedText(String text, Charset charset) {
    private static final Pattern NOT_TEXT = Pattern.compile("[\\x00-\\x08\\x0E-\\x1A]");
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[\\d;]{0,20}m");
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|[\\u0085\\u2028\\u2029\\f\\x0B]");

    /** Throws {@link Unreadable} when the bytes are no text at all. */
    public static DecodedText of(byte[] content, Optional<Charset> chosen) {
        Charset charset = chosen.orElseGet(() -> detected(content));
        String text = new String(content, charset);
        if (NOT_TEXT.matcher(text).results().count() > 2 + text.length() / 20) {
            throw new Unreadable(
                    ErrorCode.UNSUPPORTED_FILE,
                    "The file is not text. Send .txt or .csv saved as UTF-8, or .md, .html, .pdf, .docx or .xlsx.");
        }
        return new DecodedText(normalize(text), charset);
    }

    /** Text in NFC with Unix line ends, and without byte order marks, terminal colours and control characters. */
    public static String normalize(String text) {
        String plain = COLOUR_CODE.matcher(text.replace("\uFEFF", "")).replaceAll("");
        String lines = LINE_END.matcher(NOT_TEXT.matcher(plain).replaceAll("")).replaceAll("\n");
        return Word.nfc(lines);
    }

    /** Whether another encoding could be the right one. */
    public boolean isDoubtful() {
        return !charset.name().matches("UTF-.*|US-ASCII") || text.contains("\uFFFD");
    }

    private static Charset detected(byte[] content) {
        try {
            String name = UniversalDetector.detectCharset(new ByteArrayInputStream(content));
            return name != null && Charset.isSupported(name) ? Charset.forName(name) : UTF_8;
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
