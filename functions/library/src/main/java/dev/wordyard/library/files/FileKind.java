package dev.wordyard.library.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.engine.words.Word;
import java.util.Set;
import java.util.regex.Pattern;

/** What a file is. Its first bytes decide, since names are often wrong; the name only tells kinds of text apart. */
public enum FileKind {
    TEXT,
    MARKDOWN,
    HTML,
    PDF,
    WORD,
    EXCEL;

    private static final String ZIP = "PK\3\4";
    private static final String OLD_OFFICE = "\320\317\21\340";
    private static final Pattern PDF_HEADER = Pattern.compile("(?m)^[^\\w\\n]{0,8}%PDF-\\d");
    private static final Pattern PICTURE = Pattern.compile("(?s)\211PNG|\377\330\377|GIF8[79]a|RIFF....WEBP|\0...ftyp");
    private static final Pattern WEB_PAGE =
            Pattern.compile("(?i)\\W{0,8}(<\\?xml[^>]*>\\s*)?<(!doctype html|html|body|table)\\b");

    /** Throws {@link Unreadable} for a file that is too large or of no kind that can be read. */
    public static FileKind of(String fileName, byte[] content) {
        if (content.length > Limits.FILE_BYTES) {
            throw new Unreadable(ErrorCode.FILE_TOO_LARGE, "The file is larger than 4 MB. Send a part of it.");
        }
        String start = new String(content, 0, Math.min(content.length, 1024), ISO_8859_1);
        if (start.startsWith(ZIP)) {
            return ofArchive(OfficeArchive.partNames(content));
        }
        if (PDF_HEADER.matcher(start).find()) {
            return PDF;
        }
        refuseKnownOthers(start, content);
        return switch (extension(fileName)) {
            case "pdf", "docx", "xlsx" ->
                throw new Unreadable(
                        ErrorCode.DAMAGED_FILE,
                        "The file is named ." + extension(fileName) + " but is damaged, empty or of another kind.");
            case "html", "htm", "xhtml" -> HTML;
            case "md", "markdown" -> MARKDOWN;
            default -> WEB_PAGE.matcher(start).lookingAt() ? HTML : TEXT;
        };
    }

    private static FileKind ofArchive(Set<String> parts) {
        if (parts.stream().anyMatch(OfficeArchive::isWordBody)) {
            return WORD;
        }
        if (parts.contains("xl/workbook.xml")) {
            return EXCEL;
        }
        throw unsupported("This archive is neither a Word nor an Excel file. Export it as .docx, .xlsx or plain text.");
    }

    private static void refuseKnownOthers(String start, byte[] content) {
        if (start.startsWith(OLD_OFFICE)) {
            // Office wraps a password-protected .docx or .xlsx in its old container, as a stream of this name.
            String marker = new String("EncryptedPackage".getBytes(UTF_16LE), ISO_8859_1);
            throw new String(content, ISO_8859_1).contains(marker)
                    ? new Unreadable(
                            ErrorCode.ENCRYPTED_FILE, "The file is encrypted. Save a copy without the password.")
                    : unsupported("This is an old Office file (.doc or .xls). Save it as .docx or .xlsx.");
        }
        if (start.startsWith("{\\rtf")) {
            throw unsupported("This is a rich text file (.rtf). Save it as .docx or plain text.");
        }
        if (PICTURE.matcher(start).lookingAt()) {
            throw new Unreadable(ErrorCode.SCANNED_FILE, "This is a picture, and text in pictures cannot be read.");
        }
    }

    private static Unreadable unsupported(String message) {
        return new Unreadable(ErrorCode.UNSUPPORTED_FILE, message);
    }

    private static String extension(String fileName) {
        return Word.lowerCase(fileName.substring(fileName.lastIndexOf('.') + 1).strip());
    }
}
