package dev.wordyard.library.lists;

import static dev.wordyard.library.lists.Items.share;

import dev.wordyard.core.Limits;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Makes entries of rows that hold a term and a definition, and notes what is wrong with each. */
final class Entries {
    private Entries() {}

    static List<Entry> of(List<Row> pairs, Notes notes) {
        boolean mostlyDefined = share(pairs, row -> !row.cell(1).isEmpty()) >= 0.5;
        List<Entry> entries = new ArrayList<>();
        Set<List<String>> seen = new HashSet<>();
        Set<String> defined = new HashSet<>();
        for (Row row : pairs) {
            Entry entry = Entry.of(row.text(), row.cell(1));
            String definition = entry.definition();
            // Not the letters alone, by which C++ would repeat C#.
            String term = Word.lowerCase(entry.term().display());
            Consumer<Note.Kind> note = kind -> notes.add(kind, row.number(), row.text());
            if (entry.term().length() == 0) {
                notes.add(Note.Kind.NO_TERM, row);
            } else if (!seen.add(List.of(term, definition))) {
                note.accept(Note.Kind.REPEAT_SKIPPED);
            } else {
                entries.add(entry);
                if (entry.term().length() > Limits.LETTERS_PER_TERM) {
                    note.accept(Note.Kind.TERM_TOO_LONG);
                } else if (definition.codePointCount(0, definition.length()) > Limits.CHARACTERS_PER_CLUE) {
                    note.accept(Note.Kind.DEFINITION_TOO_LONG);
                } else if (definition.isEmpty() ? mostlyDefined : !defined.add(term)) {
                    note.accept(definition.isEmpty() ? Note.Kind.NO_DEFINITION : Note.Kind.REPEATED_TERM);
                }
            }
        }
        return entries;
    }
}
