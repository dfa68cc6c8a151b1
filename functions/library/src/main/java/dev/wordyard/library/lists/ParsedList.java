package dev.wordyard.library.lists;

import dev.wordyard.engine.words.Entry;
import java.util.List;

/** A list as it was read. Entries that are too long to save are kept, with a note, so that their owner can mend them. */
public record ParsedList(List<Entry> entries, List<Note> notes) {
    public ParsedList {
        entries = List.copyOf(entries);
        notes = List.copyOf(notes);
    }
}
