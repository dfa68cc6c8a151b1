package dev.wordyard.library.documents;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.engine.words.Word;
import dev.wordyard.library.files.DecodedText;
import dev.wordyard.library.files.FileKind;
import dev.wordyard.library.files.Unreadable;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Reads study material into one form: paragraphs apart by blank lines, {@code # } before headings, and the author's
 * emphasis as {@code **bold**} and {@code *italic*}.
 */
public final class DocumentReader {
    private static final Pattern TWO_CELLS = Pattern.compile("([^\\t]{1,80}?)[: ]*+\\t[\\t ]*+([^\\t]++)");
    private static final Pattern BULLET = Pattern.compile("^[•◦▪●\\uF000-\\uF0FF]\\s*+");

    private static final int MOST_STORED_PER_CHARACTER = 3;

    private DocumentReader() {}

    /** Throws {@link Unreadable} when there is no text, or too much. */
    public static String read(String text) {
        checkLength(text.codePointCount(0, text.length()));
        return stored(Reflow.paragraphs(DecodedText.normalize(text)));
    }

    /** Throws {@link Unreadable} when the file cannot be read, or has no text, or too much. */
    public static String read(FileKind kind, byte[] content) {
        return switch (kind) {
            case TEXT -> read(DecodedText.of(content).text());
            case PDF -> stored(Reflow.paragraphs(PdfLayout.set(PdfText.lines(content))));
            default ->
                stored(passages(kind, content).stream()
                        .flatMap(DocumentReader::withLinesMended)
                        .toList());
        };
    }

    /** The file's text line by line, with tabs between the cells of tables, for reading as a list. */
    public static String lines(FileKind kind, byte[] content) {
        return passages(kind, content).stream()
                .map(passage -> passage.marked().replaceAll(" *\\t *", "\t"))
                .collect(Collectors.joining("\n"));
    }

    public static void checkLength(long characters) {
        if (characters > Limits.CHARACTERS_PER_DOCUMENT) {
            throw new Unreadable(
                    ErrorCode.TEXT_TOO_LONG, "The text is longer than 1,000,000 characters. Send a part of it.");
        }
    }

    private static List<Passage> passages(FileKind kind, byte[] content) {
        return switch (kind) {
            case HTML -> HtmlText.ofHtml(DecodedText.of(content).text());
            case MARKDOWN, TEXT -> markdown(DecodedText.of(content).text());
            case WORD -> WordText.of(content);
            case PDF ->
                PdfLayout.set(PdfText.lines(content)).stream()
                        .map(Reflow.SetLine::passage)
                        .toList();
            case EXCEL ->
                throw new Unreadable(
                        ErrorCode.UNSUPPORTED_FILE,
                        "A workbook is read only as a list of terms with their definitions.");
        };
    }

    private static List<Passage> markdown(String text) {
        checkLength(text.codePointCount(0, text.length()));
        try {
            return HtmlText.ofMarkdown(text);
        } catch (StackOverflowError tooDeep) {
            // The renderer recurses once for each level of nesting.
            throw Unreadable.damaged("Markdown file", tooDeep);
        }
    }

    /** Line breaks within a passage either part its entries or only wrap its sentences. */
    private static Stream<Passage> withLinesMended(Passage passage) {
        boolean broken = !passage.isHeading() && passage.plain().contains("\n");
        return broken ? Reflow.paragraphs(passage.marked()).stream() : Stream.of(passage);
    }

    private static String stored(List<Passage> passages) {
        List<String> paragraphs = passages.stream()
                .map(DocumentReader::paragraph)
                .filter(text -> !text.isEmpty())
                .toList();
        String text = String.join("\n\n", paragraphs);
        if (text.codePoints().noneMatch(Character::isLetter)) {
            throw new Unreadable(ErrorCode.NO_TEXT, "There is no text to read.");
        }
        // The blank lines and the marks are ours, and do not count against the author.
        checkLength(
                text.codePoints().filter(point -> point != '\n' && point != '*').count() - paragraphs.size());
        // A file can be full of asterisks of its own, though.
        checkLength(text.length() / MOST_STORED_PER_CHARACTER);
        return text;
    }

    /** A row of two cells becomes a glossary line. */
    private static String paragraph(Passage passage) {
        String text = BULLET.matcher(passage.marked()).replaceFirst("");
        Matcher cells = TWO_CELLS.matcher(text);
        boolean pair = cells.matches() && cells.group(1).chars().anyMatch(Character::isLetter);
        return Word.tidy(pair ? cells.group(1) + ": " + cells.group(2) : text);
    }
}
