package dev.wordyard.games;

import dev.wordyard.content.WordForm;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;

/** A word's place in a grid as it is stored: its row, column and direction, as in {@code 0 3 E}. */
public final class PlaceForm {
    private static final int PARTS = 3;

    private PlaceForm() {}

    public static String write(Line line) {
        return line.start().row() + " " + line.start().col() + " " + line.direction();
    }

    /** The place, followed by the word's stored form. */
    public static String write(Line line, Word word) {
        return write(line) + " " + WordForm.write(word);
    }

    public static Word wordIn(String stored, SpellingRules rules) {
        return WordForm.read(stored.split(" ", PARTS + 1)[PARTS], rules);
    }

    /** The line that the word takes up from the place with which the text begins. */
    public static Line lineOf(Word word, String stored) {
        String[] parts = stored.split(" ", PARTS + 1);
        Cell start = new Cell(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
        return new Line(start, Direction.valueOf(parts[2]), word.length());
    }
}
