package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.each;
import static dev.wordyard.library.lists.Items.share;

import dev.wordyard.content.crosswordfile.CrosswordFile;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Limits;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.library.documents.DocumentReader;
import dev.wordyard.library.files.DecodedText;
import dev.wordyard.library.files.EncodingSample;
import dev.wordyard.library.files.FileKind;
import dev.wordyard.library.files.Unreadable;
import dev.wordyard.library.lists.ParsedList.Origin;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Reads a word list as people type, export and save it.
 *
 * <p>The input becomes a {@link Table}, and the table becomes entries by a {@link Header} and two {@link Columns}.
 * Whatever the user's {@link Choices} leave open is proposed, and whatever is skipped or guessed leaves a {@link Note}.
 */
public final class ListReader {
    private static final double MAX_SHARE_OF_SENTENCES = 0.3;

    private final Notes notes = new Notes();
    private final Choices choices;

    private ListReader(Choices choices) {
        this.choices = choices;
    }

    /** Throws {@link Unreadable} when the text holds no list. */
    public static ParsedList read(String text, Choices choices) {
        return new ListReader(choices).ofText(DecodedText.normalize(text), Origin.NONE);
    }

    /** Throws {@link Unreadable} when the file cannot be read, or holds no list. */
    public static ParsedList read(String fileName, byte[] content, Choices choices) {
        ListReader reader = new ListReader(choices);
        if (CrosswordFile.isOne(fileName, content)) {
            return reader.ofCrossword(CrosswordFile.read(content, Limits.GRID_SIZE));
        }
        FileKind kind = FileKind.of(fileName, content);
        return switch (kind) {
            case TEXT, MARKDOWN, HTML -> reader.ofEncoded(kind, content);
            case WORD, PDF ->
                read(DocumentReader.open(kind, content, choices.encoding()).lines(), choices);
            case EXCEL -> reader.ofWorkbook(content);
        };
    }

    private ParsedList ofCrossword(CrosswordFile file) {
        List<List<String>> cells =
                each(file.puzzle().ownEntries(), own -> List.of(own.term().display(), own.definition()));
        return ofTable(Table.numbered(List.of(), cells.stream()), Origin.NONE);
    }

    private ParsedList ofEncoded(FileKind kind, byte[] content) {
        DecodedText decoded = DecodedText.of(content, choices.encoding());
        Charset charset = decoded.charset();
        if (decoded.isDoubtful() && choices.encoding().isEmpty()) {
            notes.addAboutList(Note.Kind.ENCODING_GUESSED, charset.name());
        }
        boolean open = decoded.isDoubtful() || choices.encoding().isPresent();
        return ofText(
                kind == FileKind.HTML
                        ? DocumentReader.open(kind, content, Optional.of(charset))
                                .lines()
                        : decoded.text(),
                new Origin("", List.of(), charset.name(), open ? EncodingSample.of(content, charset) : List.of()));
    }

    private ParsedList ofText(String text, Origin origin) {
        DocumentReader.checkLength(text);
        return ofTable(
                StructuredText.table(text).orElseGet(() -> new TextTable(choices, notes).of(Markup.lines(text))),
                origin);
    }

    private ParsedList ofWorkbook(byte[] content) {
        Map<String, List<Row>> sheets = Workbook.sheets(content);
        String name = choices.sheet().orElseGet(() -> Workbook.likeliest(sheets));
        if (choices.sheet().isPresent() && !sheets.containsKey(name)) {
            throw new Unreadable(
                    ErrorCode.INVALID_FIELD, "sheet must be one of " + String.join(", ", sheets.keySet()) + ".");
        }
        if (choices.sheet().isEmpty() && sheets.size() > 1) {
            notes.addAboutList(Note.Kind.SHEET_CHOSEN, name);
        }
        return ofTable(
                new TextTable(choices, notes).ofSheet(sheets.getOrDefault(name, List.of())),
                new Origin(name, List.copyOf(sheets.keySet()), "", List.of()));
    }

    private ParsedList ofTable(Table table, Origin origin) {
        boolean guessing = !choices.isSettled();
        Body body =
                Body.of(guessing ? Examples.cutAtItalics(table.rows(), notes) : table.rows(), choices.header(), notes);
        Columns columns = new Columns(body, choices, notes);
        List<Row> untitled = Titles.drop(columns.pairs(), body.header().isPresent(), notes);
        List<Row> whole = Annotations.drop(untitled, notes);
        // A column that a header names or the user chose is the definition, second sentence and all.
        List<Row> pairs = guessing && body.header().isEmpty() ? Examples.cutOff(whole, notes) : whole;
        if (guessing) {
            Doubts.note(pairs, notes);
        }
        List<Entry> entries = Entries.of(pairs, notes);
        if (entries.isEmpty()) {
            throw new Unreadable(
                    ErrorCode.NO_ENTRIES,
                    "No words were found: the list is empty, or has only titles and column names.");
        }

        if (guessing && entries.size() > 3 && share(entries, ListReader::isSentences) > MAX_SHARE_OF_SENTENCES) {
            throw notAList();
        }
        return new ParsedList(entries, notes.inRowOrder(), columns.layout(table.separator()), origin);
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
}
