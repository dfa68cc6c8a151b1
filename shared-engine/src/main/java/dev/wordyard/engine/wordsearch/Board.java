package dev.wordyard.engine.wordsearch;

import static dev.wordyard.engine.wordsearch.Square.AXES;
import static dev.wordyard.engine.wordsearch.Square.NO_SLOT;

import dev.wordyard.engine.grid.Glyphs;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A word search under construction. Words go by their index in the list.
 *
 * <p>Words may cross, but two on one axis never share a cell. That gives CAR a place of its own beside CARPET.
 */
final class Board {
    static final int NOBODY = -1;

    private final Square square;
    private final List<Word> words;
    private final int[][] wordGlyphs;
    private final List<int[]> wordLooks;
    private final int[] slots;
    private final int[] glyphs;
    private final int[] looks;
    private final int[] owners;
    private int placed;

    Board(List<Word> words, int size) {
        this.square = new Square(size);
        this.words = words;
        wordGlyphs = Glyphs.number(words);
        wordLooks = words.stream().map(Looks::of).toList();
        slots = new int[words.size()];
        glyphs = new int[square.arrayLength()];
        looks = new int[square.arrayLength()];
        owners = new int[square.arrayLength() * AXES];
        Arrays.fill(slots, NO_SLOT);
        Arrays.fill(owners, NOBODY);
    }

    Square square() {
        return square;
    }

    List<Word> words() {
        return words;
    }

    List<int[]> wordLooks() {
        return wordLooks;
    }

    int[] spelling(int word) {
        return wordGlyphs[word];
    }

    int placedCount() {
        return placed;
    }

    int slotOf(int word) {
        return slots[word];
    }

    /** The number of the letter that a word has put in the cell, or 0. */
    int glyphAt(int cell) {
        return glyphs[cell];
    }

    /** The live look of every cell. The filler writes to it. */
    int[] looks() {
        return looks;
    }

    int ownerAt(int cell, int axis) {
        return owners[cell * AXES + axis];
    }

    /** Writes a word into a slot in which it clashes with nothing. */
    void place(int word, int slot) {
        int cell = Square.startOf(slot);
        for (int place = 0; place < wordGlyphs[word].length; place++, cell += square.stepOf(slot)) {
            glyphs[cell] = wordGlyphs[word][place];
            looks[cell] = wordLooks.get(word)[place];
            owners[cell * AXES + Square.axisOf(slot)] = word;
        }
        slots[word] = slot;
        placed++;
    }

    void remove(int word) {
        int slot = slots[word];
        int cell = Square.startOf(slot);
        for (int place = 0; place < wordGlyphs[word].length; place++, cell += square.stepOf(slot)) {
            owners[cell * AXES + Square.axisOf(slot)] = NOBODY;
            if (anyOwnerAt(cell) == NOBODY) {
                glyphs[cell] = 0;
                looks[cell] = Looks.BLANK;
            }
        }
        slots[word] = NO_SLOT;
        placed--;
    }

    int anyOwnerAt(int cell) {
        int owner = NOBODY;
        for (int axis = 0; axis < AXES; axis++) {
            owner = Math.max(owner, ownerAt(cell, axis));
        }
        return owner;
    }

    int[] snapshot() {
        return slots.clone();
    }

    void restore(int[] snapshot) {
        for (int word = 0; word < slots.length; word++) {
            if (slots[word] != snapshot[word] && slots[word] != NO_SLOT) {
                remove(word);
            }
        }
        for (int word = 0; word < slots.length; word++) {
            if (slots[word] != snapshot[word]) {
                place(word, snapshot[word]);
            }
        }
    }

    List<HiddenWord> hiddenWords() {
        List<HiddenWord> hidden = new ArrayList<>();
        for (int word = 0; word < slots.length; word++) {
            if (slots[word] != NO_SLOT) {
                hidden.add(new HiddenWord(words.get(word), square.lineOf(slots[word], wordGlyphs[word].length)));
            }
        }
        return hidden;
    }
}
