package dev.wordyard.library.documents;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.library.files.Unreadable;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException;
import org.apache.pdfbox.pdmodel.font.FontMappers;

/** Opens a PDF, refuses those that cannot be read, and gives the lines of the rest. */
final class PdfText {
    private static final int MAX_PAGES = 2000;
    private static final int MAX_UNPACKED_BYTES = 96 * 1024 * 1024;
    /** A scanner may stamp a few words on each page. */
    private static final int MIN_LETTERS_PER_PAGE = 30;

    private static final Pattern STREAM_START = Pattern.compile(">>\\s{0,8}stream\\r?\\n");
    private static final Pattern IMAGE = Pattern.compile("/Subtype\\s?/Image");

    static {
        FontMappers.set(new OneFontMapper());
    }

    private PdfText() {}

    static List<PdfLine> lines(byte[] content) {
        String raw = new String(content, ISO_8859_1);
        checkUnpackedSize(content, raw);
        try (PDDocument document = Loader.loadPDF(content)) {
            checkReadable(document);
            List<PdfLine> lines = PdfLayout.withoutRunningHeads(PdfLines.of(document));
            long letters = lines.stream()
                    .mapToLong(line -> line.passage()
                            .plain()
                            .chars()
                            .filter(Character::isLetter)
                            .count())
                    .sum();
            if (letters < (long) MIN_LETTERS_PER_PAGE * document.getNumberOfPages()
                    && IMAGE.matcher(raw).find()) {
                throw new Unreadable(
                        ErrorCode.SCANNED_FILE,
                        "This PDF is scanned: its pages are pictures with no text. Run text recognition (OCR) on it first.");
            }
            if (letters == 0 && !raw.contains("%%EOF")) {
                throw new IOException("Cut short");
            }
            return lines;
        } catch (InvalidPasswordException locked) {
            throw encrypted();
        } catch (IOException | RuntimeException | LinkageError | StackOverflowError | OutOfMemoryError failure) {
            // PDFBox believes the sizes and the nesting that a file declares. All that it built is let go here.
            throw raw.contains("/Encrypt") && !(failure instanceof Unreadable)
                    ? encrypted()
                    : Unreadable.damaged("PDF", failure);
        }
    }

    private static void checkReadable(PDDocument document) {
        if (!document.getCurrentAccessPermission().canExtractContent()) {
            throw encrypted();
        }
        if (document.getNumberOfPages() > MAX_PAGES) {
            throw new Unreadable(ErrorCode.TEXT_TOO_LONG, "This PDF has more than 2,000 pages. Send a part of it.");
        }
    }

    private static Unreadable encrypted() {
        return new Unreadable(
                ErrorCode.ENCRYPTED_FILE,
                "This PDF is encrypted or forbids copying. Save a copy without the password.");
    }

    /** Measures the compressed streams without keeping them. Pictures are never unpacked, so they do not count. */
    private static void checkUnpackedSize(byte[] content, String raw) {
        Inflater inflater = new Inflater();
        byte[] sink = new byte[64 * 1024];
        long total = 0;
        try {
            for (Matcher stream = STREAM_START.matcher(raw); stream.find(); ) {
                String dictionary = raw.substring(Math.max(0, stream.start() - 400), stream.start());
                if (!IMAGE.matcher(dictionary.substring(dictionary.lastIndexOf(" obj") + 1))
                        .find()) {
                    inflater.reset();
                    inflater.setInput(content, stream.end(), content.length - stream.end());
                    total += unpackedSize(inflater, sink, MAX_UNPACKED_BYTES - total);
                }
                if (total > MAX_UNPACKED_BYTES) {
                    throw new Unreadable(
                            ErrorCode.ARCHIVE_TOO_LARGE,
                            "This PDF unpacks to more than 96 MB, which is too large to read.");
                }
            }
        } finally {
            inflater.end();
        }
    }

    private static long unpackedSize(Inflater inflater, byte[] sink, long room) {
        long size = 0;
        try {
            for (int read = 1; read > 0 && size <= room; size += read) {
                read = inflater.inflate(sink);
            }
            return size;
        } catch (DataFormatException notCompressed) {
            return size;
        }
    }
}
