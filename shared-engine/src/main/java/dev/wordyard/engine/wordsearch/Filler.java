package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Fills the empty cells of a board at random, then changes each letter that happens to spell something. */
final class Filler {
    private static final int DRAWS_BEFORE_RESERVE = 40;

    private final Board board;
    private final Square square;
    private final Strays strays;
    private final SeededRandom random;
    private final List<Letter> bag;
    private final List<Letter> reserve = new ArrayList<>();
    private final Letter[] letters;

    private Filler(Board board, Strays strays, SeededRandom random) {
        this.board = board;
        this.square = board.square();
        this.strays = strays;
        this.random = random;
        this.bag = FillerLetters.of(board.words());
        this.letters = new Letter[square.arrayLength()];
    }

    /** The board's words must spell no stray by themselves. */
    static Grid<Letter> fill(Board board, Strays strays, SeededRandom random) {
        Filler filler = new Filler(board, strays, random);
        filler.writeWords();
        filler.fillBlanks();
        strays.undoEach(filler::breakUp);
        return filler.grid();
    }

    private void writeWords() {
        for (int word = 0; word < board.words().size(); word++) {
            int slot = board.slotOf(word);
            List<Letter> spelling = board.words().get(word).letters();
            for (int place = 0; slot != Square.NO_SLOT && place < spelling.size(); place++) {
                letters[Square.startOf(slot) + place * square.stepOf(slot)] = spelling.get(place);
            }
        }
    }

    private void fillBlanks() {
        int[] bagLooks = new int[bag.size()];
        Arrays.setAll(bagLooks, drawn -> Looks.of(bag.get(drawn)));
        for (int row = 0; row < square.size(); row++) {
            for (int cell = square.cell(row, 0); cell < square.cell(row, square.size()); cell++) {
                if (board.glyphAt(cell) == 0) {
                    int drawn = random.nextInt(bagLooks.length);
                    letters[cell] = bag.get(drawn);
                    board.looks()[cell] = bagLooks[drawn];
                }
            }
        }
    }

    private void breakUp(int start, int step, int length) {
        int place = random.nextInt(length);
        while (board.glyphAt(start + place * step) != 0) {
            place = (place + 1) % length;
        }
        redraw(start + place * step);
    }

    private void redraw(int cell) {
        for (int draw = 0; draw < DRAWS_BEFORE_RESERVE; draw++) {
            if (spellsNothing(cell, random.pick(bag))) {
                return;
            }
        }
        if (reserve.stream().noneMatch(letter -> spellsNothing(cell, letter))) {
            reserve.add(FillerLetters.reserveNear(letters[cell])
                    .filter(letter -> spellsNothing(cell, letter))
                    .findFirst()
                    .orElseThrow());
        }
    }

    /** Writes the letter, and tells whether it can stay. */
    private boolean spellsNothing(int cell, Letter letter) {
        letters[cell] = letter;
        board.looks()[cell] = Looks.of(letter);
        return !strays.passThrough(cell);
    }

    private Grid<Letter> grid() {
        int size = square.size();
        Letter[] values = new Letter[size * size];
        for (int row = 0; row < size; row++) {
            System.arraycopy(letters, square.cell(row, 0), values, row * size, size);
        }
        return new Grid<>(size, size, List.of(values));
    }
}
