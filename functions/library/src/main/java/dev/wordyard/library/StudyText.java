package dev.wordyard.library;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.library.documents.DocumentReader;
import dev.wordyard.library.files.FileKind;
import dev.wordyard.library.files.Unreadable;
import dev.wordyard.library.lists.Choices;
import dev.wordyard.library.lists.ListReader;
import dev.wordyard.library.lists.Note;
import dev.wordyard.library.lists.ParsedList;
import dev.wordyard.library.lists.Separator;
import java.nio.charset.Charset;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The text to keep for a document. One that reads as a word list, in any form, is kept as a glossary. */
final class StudyText {
    private static final int MIN_ENTRIES = 3;
    private static final int MAX_MEAN_DEFINITION = 300;
    private static final long MARKS_PER_ENTRY = 8;
    private static final int ENTRIES_PER_DOUBT = 5;

    /** The reader stops noting at 50 of a kind, so more could be any number. */
    private static final int MAX_DOUBTS = 49;

    private static final Set<Note.Kind> DOUBTS =
            EnumSet.of(Note.Kind.LINE_JOINED, Note.Kind.TERM_TOO_LONG, Note.Kind.DEFINITION_TOO_LONG);

    /** An author who marks terms within sentences is writing prose, whatever stands above each paragraph. */
    private static final Pattern MARKED_TERM = Pattern.compile("\\p{L} \\*\\*\\p{L}");

    private StudyText() {}

    static String of(String text) {
        return glossary(text).orElseGet(() -> DocumentReader.read(text));
    }

    static String of(String fileName, byte[] content, Optional<Charset> encoding) {
        FileKind kind = FileKind.of(fileName, content);
        if (kind == FileKind.EXCEL) {
            return glossary(ListReader.read(fileName, content, Choices.NONE), "")
                    .orElseThrow(() -> new Unreadable(
                            ErrorCode.UNSUPPORTED_FILE,
                            "A workbook is read only as a list of terms with their definitions."));
        }
        DocumentReader document = DocumentReader.open(kind, content, encoding);
        return glossary(document.lines()).orElseGet(document::text);
    }

    private static Optional<String> glossary(String text) {
        try {
            return glossary(ListReader.read(text, Choices.NONE), text);
        } catch (Unreadable noList) {
            return Optional.empty();
        }
    }

    /** Most entries have definitions of a clue's length, or all are bare words; and little else would be lost. */
    private static boolean isPlainlyAList(ParsedList list, String text) {
        List<Entry> entries = list.entries();
        long defined =
                entries.stream().filter(entry -> !entry.definition().isEmpty()).count();
        long characters =
                entries.stream().mapToLong(entry -> entry.definition().length()).sum();
        long doubts = list.notes().stream()
                .filter(note -> DOUBTS.contains(note.kind())
                        || (note.kind() == Note.Kind.TITLE_SKIPPED
                                && note.text().endsWith("…")))
                .count();
        boolean stacked = list.layout().separator().equals(Optional.of(Separator.LINE));
        boolean bareWords = defined == 0
                && entries.stream().noneMatch(entry -> entry.term().display().matches(".*( .* .* |[.?!]).*"));
        return entries.size() >= MIN_ENTRIES
                && (bareWords || defined >= Math.max(MIN_ENTRIES, 0.8 * entries.size()))
                && characters <= MAX_MEAN_DEFINITION * defined
                && doubts <= Math.min(MAX_DOUBTS, entries.size() / ENTRIES_PER_DOUBT)
                && list.notes().stream().noneMatch(note -> note.kind() == Note.Kind.SPLIT_AT_SPACE)
                && !(stacked && MARKED_TERM.matcher(text).results().count() * 3 > entries.size())
                && !(stacked
                        && list.notes().stream().anyMatch(note -> note.kind() == Note.Kind.ASIDES_SKIPPED)
                        && characters < 0.4 * text.length());
    }

    /** The form that the engine's {@code Glossary} reads back. */
    private static Optional<String> glossary(ParsedList list, String source) {
        if (!isPlainlyAList(list, source)) {
            return Optional.empty();
        }
        String text = list.entries().stream()
                .map(entry -> "**" + entry.term().display() + "**"
                        + (entry.definition().isEmpty() ? "" : ": " + entry.definition()))
                .collect(Collectors.joining("\n\n"));
        DocumentReader.checkLength(text.codePointCount(0, text.length())
                - MARKS_PER_ENTRY * list.entries().size());
        return Optional.of(text);
    }
}
