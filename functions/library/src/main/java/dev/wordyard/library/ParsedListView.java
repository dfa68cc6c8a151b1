package dev.wordyard.library;

import dev.wordyard.content.EntryView;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.core.json.OmitIfEmpty;
import dev.wordyard.library.lists.Note;
import dev.wordyard.library.lists.ParsedList;
import java.util.List;

/** What was read from a file or a pasted text. The warnings are the notes' messages. */
record ParsedListView(List<EntryView> entries, List<String> warnings, List<NoteView> notes) implements JsonRecord {
    record NoteView(
            String code,
            String message,
            @OmitIfEmpty int row,
            @OmitIfEmpty String text) implements JsonRecord {}

    static ParsedListView of(ParsedList list) {
        return new ParsedListView(
                list.entries().stream().map(EntryView::of).toList(),
                list.notes().stream().map(Note::message).toList(),
                list.notes().stream()
                        .map(note -> new NoteView(note.code(), note.message(), note.row(), note.text()))
                        .toList());
    }
}
