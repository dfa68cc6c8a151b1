package dev.wordyard.library.files;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.engine.words.Word;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * The text of a file in any common encoding.
 *
 * @param guessed whether the file was not plainly Unicode, so that the charset is only the likeliest one
 */
public record DecodedText(String text, Charset charset, boolean guessed) {
    private static final int SAMPLE_BYTES = 16 * 1024;
    private static final Pattern NOT_TEXT = Pattern.compile("[\\x00-\\x08\\x0E-\\x1A]");
    private static final Pattern COLOUR_CODE = Pattern.compile("\\e\\[[\\d;]{0,20}m");
    private static final Pattern LINE_END = Pattern.compile("\\r\\n?|[\\u0085\\u2028\\u2029\\f\\x0B]");
    /** What text looks like in the wrong encoding: signs within words, mixed scripts, capitals midway, accents in runs. */
    private static final Pattern GARBLED = Pattern.compile(String.join(
            "|",
            "[\\uFFFD\\x80-\\x9F\\u2500-\\u25A0¤¦¨¬¯¸ƒˆ˜†‡‰]",
            "[^\\p{ASCII}\\p{L}\\p{M}\\h’‘“„«–—…¿¡°](?=\\p{L})",
            "(?<=\\p{L})[‘“„«¿¡](?=\\p{L})|(?<=\\p{L})[‚„]",
            "[a-zA-Z](?=[\\p{L}&&\\P{IsLatin}])|[\\p{L}&&\\P{IsLatin}](?=[a-zA-Z])",
            "\\p{Ll}(?=[\\p{Lu}&&\\P{ASCII}])|[\\p{Ll}&&\\P{ASCII}](?=\\p{Lu})",
            "[À-ɏ](?=[À-ɏ]{2})",
            "[ЂЃЉЊЋЌЎЏђѓљњћќўџЅѕ]"));

    /** Throws {@link Unreadable} when the bytes are no text at all. */
    public static DecodedText of(byte[] content) {
        Optional<Charset> certain =
                wideCharset(content).or(() -> isUtf8(content) ? Optional.of(UTF_8) : Optional.empty());
        Charset charset = certain.orElseGet(() -> likeliest(content));
        String text = new String(content, charset);
        if (NOT_TEXT.matcher(text).results().count() > 2 + text.length() / 20) {
            throw new Unreadable(
                    ErrorCode.UNSUPPORTED_FILE,
                    "The file is not text. Send .txt, .csv, .md, .html, .pdf, .docx or .xlsx.");
        }
        return new DecodedText(normalize(text), charset, certain.isEmpty());
    }

    /** Text in NFC with Unix line ends, and without byte order marks, terminal colours and control characters. */
    public static String normalize(String text) {
        String plain = COLOUR_CODE.matcher(text.replace("\uFEFF", "")).replaceAll("");
        String lines = LINE_END.matcher(NOT_TEXT.matcher(plain).replaceAll("")).replaceAll("\n");
        return Word.nfc(lines);
    }

    /** UTF-16 or UTF-32, by its mark or by the near-constant high bytes of Latin and Cyrillic letters. */
    private static Optional<Charset> wideCharset(byte[] content) {
        String marked = UniversalDetector.detectCharsetFromBOM(content);
        if (marked != null && Charset.isSupported(marked)) {
            return Optional.of(Charset.forName(marked)).filter(charset -> !charset.equals(UTF_8));
        }
        int[] highBytes = new int[2];
        for (int at = 0; at < content.length; at++) {
            highBytes[at % 2] += content[at] == 0 || content[at] == 4 ? 1 : 0;
        }
        if (Math.abs(highBytes[0] - highBytes[1]) <= content.length / 3) {
            return Optional.empty();
        }
        return Optional.of(highBytes[0] > highBytes[1] ? UTF_16BE : UTF_16LE);
    }

    private static boolean isUtf8(byte[] content) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(content)) != null;
        } catch (CharacterCodingException malformed) {
            return false;
        }
    }

    /** A word list is too short to trust the detector, so its guess competes with the usual suspects. */
    private static Charset likeliest(byte[] content) {
        byte[] sample = sample(content);
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(sample);
        detector.dataEnd();
        String detected = Optional.ofNullable(detector.getDetectedCharset()).orElse("UTF-8");
        return Stream.of(
                        "windows-1252",
                        "windows-1251",
                        detected,
                        "windows-1250",
                        "x-MacRoman",
                        "IBM866",
                        "KOI8-R",
                        "IBM850",
                        "UTF-8")
                .filter(Charset::isSupported)
                .map(Charset::forName)
                .map(charset -> Map.entry(
                        charset,
                        GARBLED.matcher(new String(sample, charset)).results().count()))
                .min(Comparator.comparingLong(Map.Entry::getValue))
                .orElseThrow()
                .getKey();
    }

    /** A stretch from just before the first byte that is not ASCII. */
    private static byte[] sample(byte[] content) {
        int first = 0;
        while (first < content.length && content[first] >= 0) {
            first++;
        }
        return Arrays.copyOfRange(content, Math.max(0, first - 100), Math.min(content.length, first + SAMPLE_BYTES));
    }
}
