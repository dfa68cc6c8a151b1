package dev.wordyard.library.lists;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Gathers the notes of one reading. */
final class Notes {
    private static final int MAX_OF_A_KIND = 50;

    private final List<Note> notes = new ArrayList<>();
    private final Map<Note.Kind, Integer> counts = new EnumMap<>(Note.Kind.class);

    void add(Note.Kind kind, int row, String text) {
        if (counts.merge(kind, 1, Integer::sum) <= (kind.isSaidOnce() ? 1 : MAX_OF_A_KIND)) {
            notes.add(new Note(kind, row, Markup.strip(text)));
        }
    }

    void add(Note.Kind kind, Row row) {
        add(kind, row.number(), String.join(", ", row.filled()));
    }

    void addAboutList(Note.Kind kind, String text) {
        add(kind, 0, text);
    }

    List<Note> inRowOrder() {
        return notes.stream().sorted(Comparator.comparingInt(Note::row)).toList();
    }
}
