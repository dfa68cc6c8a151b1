package dev.wordyard.engine.wordsearch;

import static dev.wordyard.engine.wordsearch.PaddedGrid.NO_SLOT;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.words.Word;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Puts as many words on a board as it can. First each takes a free slot, the longest first. Then each word left over
 * is forced in, and those it displaces are forced in after it; a chain that does not end is undone, so a
 * hopeless word costs the others nothing.
 */
final class Packer {
    /** Up to this many letters for each cell, words are spread out rather than packed. */
    private static final double ROOMY = 0.65;

    private static final int FIRST_CHAIN_LENGTH = 32;

    private final Board board;
    private final AccidentalWords accidentalWords;
    private final SparsePlacer sparsePlacer;
    private final DensePlacer densePlacer;
    private final SeededRandom random;
    private final boolean roomy;
    private final Deque<Integer> waiting = new ArrayDeque<>();
    private long cellsScanned;

    Packer(List<Word> words, int size, Directions directions, SeededRandom random) {
        List<Direction> permitted = directions.permitted();
        this.board = new Board(words, size);
        this.accidentalWords = new AccidentalWords(board);
        this.sparsePlacer = new SparsePlacer(board, permitted, random);
        this.densePlacer = new DensePlacer(board, permitted, random);
        this.random = random;
        this.roomy = words.stream().mapToInt(Word::length).sum() <= ROOMY * size * size;
    }

    /** The finished puzzle. The search stops when every word is in, or soon after so many steps. */
    WordSearchPuzzle pack(long budget) {
        List<Integer> longestFirst = IntStream.range(0, board.words().size())
                .boxed()
                .sorted(Comparator.comparingInt(word -> -board.spelling(word).length))
                .toList();
        longestFirst.forEach(word -> placeIfFree(word, budget / longestFirst.size()));
        evictStrays();
        for (int chain = FIRST_CHAIN_LENGTH; !isComplete() && steps() < budget; chain *= 2) {
            for (int rank = longestFirst.size() - 1; rank >= 0 && steps() < budget; rank--) {
                admit(longestFirst.get(rank), chain, budget);
            }
        }
        return new WordSearchPuzzle(Filler.fill(board, accidentalWords, random), board.hiddenWords());
    }

    private boolean isComplete() {
        return board.placedCount() == board.words().size();
    }

    private long steps() {
        return densePlacer.steps() + cellsScanned;
    }

    private void placeIfFree(int word, long patience) {
        if (!scatterIfRoomy(word)) {
            int slot = densePlacer.freeSlotFor(word, patience);
            if (slot != NO_SLOT) {
                board.place(word, slot);
            }
        }
    }

    private boolean scatterIfRoomy(int word) {
        int slot = roomy ? sparsePlacer.slotFor(word) : NO_SLOT;
        if (slot != NO_SLOT) {
            board.place(word, slot);
        }
        return slot != NO_SLOT;
    }

    private void admit(int newcomer, int longestChain, long budget) {
        if (board.slotOf(newcomer) != NO_SLOT) {
            return;
        }
        int[] before = board.snapshot();
        waiting.clear();
        waiting.add(newcomer);
        for (int link = 0; link < longestChain && !waiting.isEmpty() && steps() < budget; link++) {
            int word = waiting.remove();
            if (!scatterIfRoomy(word)) {
                densePlacer.force(word, waiting::add);
            }
            if (waiting.isEmpty()) {
                evictStrays();
            }
        }
        if (!waiting.isEmpty()) {
            board.restore(before);
        }
    }

    /** Repeats, because letters that were safe inside an evicted word may remain in the words that crossed it. */
    private void evictStrays() {
        int placedBefore;
        do {
            placedBefore = board.placedCount();
            cellsScanned += (long) board.grid().arrayLength() * PaddedGrid.AXES;
            accidentalWords.undoEach((start, step, length) -> {
                int culprit = board.anyOwnerAt(start + random.nextInt(length) * step);
                densePlacer.evict(culprit);
                waiting.add(culprit);
            });
        } while (board.placedCount() < placedBefore);
    }
}
