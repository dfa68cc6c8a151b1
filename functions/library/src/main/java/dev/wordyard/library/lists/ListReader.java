package dev.wordyard.library.lists;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.library.documents.DocumentReader;
import dev.wordyard.library.files.DecodedText;
import dev.wordyard.library.files.FileKind;
import dev.wordyard.library.files.Unreadable;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads a word list as people type, export and save it.
 *
 * <p>Every form is first split into {@link Row}s, which {@link Table} then reads in one way. Whatever is skipped or
 * guessed on the way leaves a {@link Note}.
 */
public final class ListReader {
    /** Room for the longest list with blank lines and wrapped definitions. */
    static final int MAX_ROWS = 10 * Limits.ENTRIES_PER_LIST;

    private static final double MAX_SHARE_OF_SENTENCES = 0.3;

    private final Notes notes = new Notes();

    private ListReader() {}

    /** Throws {@link Unreadable} when the text holds no list, or too long a one. */
    public static ParsedList read(String text) {
        ListReader reader = new ListReader();
        return reader.finish(reader.textRows(DecodedText.normalize(text)));
    }

    /** Throws {@link Unreadable} when the file cannot be read, or holds no list, or too long a one. */
    public static ParsedList read(String fileName, byte[] content) {
        ListReader reader = new ListReader();
        FileKind kind = FileKind.of(fileName, content);
        return reader.finish(
                switch (kind) {
                    case TEXT, MARKDOWN -> reader.textRows(reader.decode(content));
                    case EXCEL -> reader.sheetRows(content);
                    case HTML, WORD, PDF -> reader.textRows(DocumentReader.lines(kind, content));
                });
    }

    private String decode(byte[] content) {
        DecodedText decoded = DecodedText.of(content);
        if (decoded.guessed()) {
            notes.addAboutList(Note.Kind.ENCODING_GUESSED, decoded.charset().name());
        }
        return decoded.text();
    }

    private List<Row> textRows(String text) {
        DocumentReader.checkLength(text.codePointCount(0, text.length()));
        return StructuredText.rows(text).orElseGet(() -> {
            List<Line> lines = new ArrayList<>();
            text.stripTrailing()
                    .lines()
                    .limit(MAX_ROWS + 1)
                    .forEachOrdered(line -> lines.add(new Line(lines.size() + 1, line)));
            return new TextList(notes).rows(checkCount(lines));
        });
    }

    /** A sheet with one column may hold whole typed lines, such as "cat - a pet". */
    private List<Row> sheetRows(byte[] content) {
        List<Row> rows = checkCount(Workbook.rows(content, notes));
        if (rows.stream().anyMatch(row -> row.filled().size() > 1)) {
            return BareWords.of(rows, false, notes).orElse(rows);
        }
        return new TextList(notes)
                .rows(rows.stream()
                        .map(row -> new Line(
                                row.number(), String.join("", row.filled()).replaceAll("\\R", " ")))
                        .toList());
    }

    private ParsedList finish(List<Row> rows) {
        List<Entry> entries = Table.entries(
                checkCount(rows).stream().map(row -> row.map(Markup::strip)).toList(), notes);
        if (entries.isEmpty()) {
            throw new Unreadable(
                    ErrorCode.NO_ENTRIES,
                    "No words were found: the list is empty, or has only titles and column names.");
        }
        if (Shapes.share(entries, ListReader::isSentences) > MAX_SHARE_OF_SENTENCES && entries.size() > 3) {
            throw notAList();
        }
        if (entries.size() > Limits.ENTRIES_PER_LIST) {
            throw tooMany();
        }
        return new ParsedList(entries, notes.inRowOrder());
    }

    private static <T> List<T> checkCount(List<T> rows) {
        if (rows.size() > MAX_ROWS) {
            throw tooMany();
        }
        return rows;
    }

    /** Whether the entry is running text that merely split like one. */
    private static boolean isSentences(Entry entry) {
        return entry.term().length() > Limits.LETTERS_PER_TERM
                || entry.definition().length() > 2 * Limits.CHARACTERS_PER_CLUE;
    }

    static Unreadable notAList() {
        return new Unreadable(
                ErrorCode.NOT_A_LIST,
                "This reads as running text, not a list. Send it as a document to have its terms found, or put "
                        + "each term on its own line, with a tab, a dash or a colon before its definition.");
    }

    private static Unreadable tooMany() {
        return new Unreadable(
                ErrorCode.TOO_MANY_ENTRIES, "A list holds at most 500 entries. Split this one into several.");
    }
}
