package dev.wordyard.engine.wordsearch;

import static dev.wordyard.engine.wordsearch.PaddedGrid.AXES;
import static dev.wordyard.engine.wordsearch.PaddedGrid.NO_SLOT;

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

    private final PaddedGrid grid;
    private final List<Word> words;
    private final int[][] wordGlyphs;
    private final List<int[]> wordHashes;
    private final int[] slots;
    private final int[] glyphs;
    private final int[] hashes;
    private final int[] owners;
    private int placed;

    Board(List<Word> words, int size) {
        this.grid = new PaddedGrid(size);
        this.words = words;
        wordGlyphs = Glyphs.number(words);
        wordHashes = words.stream().map(LetterHashes::of).toList();
        slots = new int[words.size()];
        glyphs = new int[grid.arrayLength()];
        hashes = new int[grid.arrayLength()];
        owners = new int[grid.arrayLength() * AXES];
        Arrays.fill(slots, NO_SLOT);
        Arrays.fill(owners, NOBODY);
    }

    PaddedGrid grid() {
        return grid;
    }

    List<Word> words() {
        return words;
    }

    List<int[]> wordHashes() {
        return wordHashes;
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

    /** The letter hash of every cell, not a copy. The filler writes to it. */
    int[] hashes() {
        return hashes;
    }

    int ownerAt(int cell, int axis) {
        return owners[cell * AXES + axis];
    }

    /** Writes a word into a slot in which it clashes with nothing. */
    void place(int word, int slot) {
        int cell = PaddedGrid.startOf(slot);
        for (int place = 0; place < wordGlyphs[word].length; place++, cell += grid.stepOf(slot)) {
            glyphs[cell] = wordGlyphs[word][place];
            hashes[cell] = wordHashes.get(word)[place];
            owners[cell * AXES + PaddedGrid.axisOf(slot)] = word;
        }
        slots[word] = slot;
        placed++;
    }

    void remove(int word) {
        int slot = slots[word];
        int cell = PaddedGrid.startOf(slot);
        for (int place = 0; place < wordGlyphs[word].length; place++, cell += grid.stepOf(slot)) {
            owners[cell * AXES + PaddedGrid.axisOf(slot)] = NOBODY;
            if (anyOwnerAt(cell) == NOBODY) {
                glyphs[cell] = 0;
                hashes[cell] = LetterHashes.BLANK;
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
                hidden.add(new HiddenWord(words.get(word), grid.lineOf(slots[word], wordGlyphs[word].length)));
            }
        }
        return hidden;
    }
}
