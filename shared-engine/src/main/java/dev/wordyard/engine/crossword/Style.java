package dev.wordyard.engine.crossword;

/** The sizes of dense crossword. */
public enum Style {
    MINI(5),
    MIDI(9);

    private final int size;

    Style(int size) {
        this.size = size;
    }

    public int size() {
        return size;
    }

    int cells() {
        return size * size;
    }
}
