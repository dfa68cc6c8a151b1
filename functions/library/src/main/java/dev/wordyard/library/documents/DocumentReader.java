package dev.wordyard.library.documents;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.engine.words.Word;
import dev.wordyard.library.files.DecodedText;
import dev.wordyard.library.files.FileKind;
import dev.wordyard.library.files.Unreadable;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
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

    private final Supplier<String> lines;
    private final Supplier<List<Passage>> paragraphs;

    private DocumentReader(Supplier<String> lines, Supplier<List<Passage>> paragraphs) {
        this.lines = lines;
        this.paragraphs = paragraphs;
    }

    /** Throws {@link Unreadable} when there is no text, or too much. */
    public static String read(String text) {
        checkLength(text);
        return stored(Reflow.paragraphs(DecodedText.normalize(text)));
    }

    /** Parses a file once, to be read as a list, as prose, or both. Throws {@link Unreadable} when it cannot. */
    public static DocumentReader open(FileKind kind, byte[] content, Optional<Charset> encoding) {
        return switch (kind) {
            case TEXT, MARKDOWN -> {
                String text = DecodedText.of(content, encoding).text();
                checkLength(text);
                yield new DocumentReader(
                        () -> text, () -> kind == FileKind.TEXT ? Reflow.paragraphs(text) : mended(markdown(text)));
            }
            case HTML -> of(HtmlText.ofHtml(DecodedText.of(content, encoding).text()));
            case WORD -> of(WordText.of(content));
            case PDF -> {
                List<Reflow.SetLine> set = PdfLayout.set(PdfText.lines(content));
                yield new DocumentReader(
                        () -> lines(set.stream().map(Reflow.SetLine::passage)), () -> Reflow.paragraphs(set));
            }
            case EXCEL -> throw new IllegalArgumentException("A workbook is read only as a list");
        };
    }

    private static DocumentReader of(List<Passage> passages) {
        return new DocumentReader(() -> lines(passages.stream()), () -> mended(passages));
    }

    /** The text to store. Throws {@link Unreadable} when there is none, or too much. */
    public String text() {
        return stored(paragraphs.get());
    }

    /** The text line by line, with tabs between a table's cells and Markdown's rule under its header. */
    public String lines() {
        return lines.get();
    }

    private static String lines(Stream<Passage> passages) {
        return passages.map(Passage::asLine).collect(Collectors.joining("\n"));
    }

    public static void checkLength(String text) {
        checkLength(text.codePointCount(0, text.length()));
    }

    public static void checkLength(long characters) {
        if (characters > Limits.CHARACTERS_PER_DOCUMENT) {
            throw new Unreadable(
                    ErrorCode.TEXT_TOO_LONG, "The text is longer than 1,000,000 characters. Send a part of it.");
        }
    }

    private static List<Passage> markdown(String text) {
        try {
            return HtmlText.ofMarkdown(text);
        } catch (StackOverflowError tooDeep) {
            // The renderer recurses once for each level of nesting.
            throw Unreadable.damaged("Markdown file", tooDeep);
        }
    }

    /** Line breaks within a passage either part its entries or only wrap its sentences. */
    private static List<Passage> mended(List<Passage> passages) {
        return passages.stream()
                .flatMap(passage -> !passage.isHeading() && passage.plain().contains("\n")
                        ? Reflow.paragraphs(passage.marked()).stream()
                        : Stream.of(passage))
                .toList();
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
