package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.SpellingRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Fills the empty cells of a board at random, then changes each letter that happens to spell something. */
final class Filler {
    private static final int DRAWS_BEFORE_RESERVE = 40;

    private final Board board;
    private final PaddedGrid grid;
    private final AccidentalWords accidentalWords;
    private final SeededRandom random;
    private final List<Letter> bag;
    private final List<Letter> reserve = new ArrayList<>();
    private final Letter[] letters;

    private Filler(Board board, AccidentalWords accidentalWords, SeededRandom random) {
        this.board = board;
        this.grid = board.grid();
        this.accidentalWords = accidentalWords;
        this.random = random;
        this.bag = FillerLetters.of(board.words());
        this.letters = new Letter[grid.arrayLength()];
    }

    /** The board's words must spell no accidental word by themselves. */
    static Grid<Letter> fill(Board board, AccidentalWords accidentalWords, SeededRandom random) {
        Filler filler = new Filler(board, accidentalWords, random);
        filler.writeWords();
        filler.fillBlanks();
        accidentalWords.undoEach(filler::breakUp);
        return filler.grid();
    }

    private void writeWords() {
        for (int word = 0; word < board.words().size(); word++) {
            int slot = board.slotOf(word);
            List<Letter> spelling = board.words().get(word).letters();
            for (int place = 0; slot != PaddedGrid.NO_SLOT && place < spelling.size(); place++) {
                letters[PaddedGrid.startOf(slot) + place * grid.stepOf(slot)] = spelling.get(place);
            }
        }
    }

    private void fillBlanks() {
        int[] bagHashes = new int[bag.size()];
        Arrays.setAll(bagHashes, drawn -> LetterHashes.of(bag.get(drawn)));
        for (int row = 0; row < grid.size(); row++) {
            for (int cell = grid.cell(row, 0); cell < grid.cell(row, grid.size()); cell++) {
                if (board.glyphAt(cell) == 0) {
                    int drawn = random.nextInt(bagHashes.length);
                    letters[cell] = bag.get(drawn);
                    board.hashes()[cell] = bagHashes[drawn];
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
            reserve.add(FillerLetters.reserveNear(letters[cell], SpellingRules.of(board.words()))
                    .filter(letter -> spellsNothing(cell, letter))
                    .findFirst()
                    .orElseThrow());
        }
    }

    /** Writes the letter, and tells whether it can stay. */
    private boolean spellsNothing(int cell, Letter letter) {
        letters[cell] = letter;
        board.hashes()[cell] = LetterHashes.of(letter);
        return !accidentalWords.passThrough(cell);
    }

    private Grid<Letter> grid() {
        int size = grid.size();
        Letter[] values = new Letter[size * size];
        for (int row = 0; row < size; row++) {
            System.arraycopy(letters, grid.cell(row, 0), values, row * size, size);
        }
        return new Grid<>(size, size, List.of(values));
    }
}
