package dev.wordyard.library;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.library.documents.DocumentReader;
import dev.wordyard.library.files.FileKind;
import dev.wordyard.library.files.Unreadable;
import dev.wordyard.library.lists.ListReader;
import dev.wordyard.library.lists.Note;
import dev.wordyard.library.lists.ParsedList;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The text to keep for a document. One that is really a word list, in any form, is kept as a glossary. */
final class StudyText {
    private static final int MIN_ENTRIES = 3;
    private static final int MAX_MEAN_DEFINITION = 200;
    private static final Set<Note.Kind> DOUBTS = EnumSet.of(
            Note.Kind.SPLIT_AT_SPACE, Note.Kind.LINE_JOINED, Note.Kind.TERM_TOO_LONG, Note.Kind.DEFINITION_TOO_LONG);

    private StudyText() {}

    static String of(String text) {
        return glossary(() -> ListReader.read(text)).orElseGet(() -> DocumentReader.read(text));
    }

    static String of(String fileName, byte[] content) {
        FileKind kind = FileKind.of(fileName, content);
        if (kind == FileKind.EXCEL) {
            ParsedList list = ListReader.read(fileName, content);
            return glossary(() -> list).orElseGet(() -> DocumentReader.read(kind, content));
        }
        // The document reader itself makes glossary lines of the tables and lists in the other kinds.
        Optional<String> glossary =
                kind == FileKind.TEXT ? glossary(() -> ListReader.read(fileName, content)) : Optional.empty();
        return glossary.orElseGet(() -> DocumentReader.read(kind, content));
    }

    private static Optional<String> glossary(Supplier<ParsedList> reading) {
        try {
            return Optional.of(reading.get())
                    .filter(StudyText::isPlainlyAList)
                    .map(list -> list.entries().stream().map(StudyText::line).collect(Collectors.joining("\n\n")));
        } catch (Unreadable noList) {
            return Optional.empty();
        }
    }

    private static boolean isPlainlyAList(ParsedList list) {
        long defined = list.entries().stream()
                .filter(entry -> !entry.definition().isEmpty())
                .count();
        long characters = list.entries().stream()
                .mapToLong(entry -> entry.definition().length())
                .sum();
        return defined >= Math.max(MIN_ENTRIES, 0.8 * list.entries().size())
                && characters <= MAX_MEAN_DEFINITION * defined
                && list.notes().stream().map(Note::kind).noneMatch(DOUBTS::contains);
    }

    private static String line(Entry entry) {
        return "**" + entry.term().display() + "**" + (entry.definition().isEmpty() ? "" : ": " + entry.definition());
    }
}
