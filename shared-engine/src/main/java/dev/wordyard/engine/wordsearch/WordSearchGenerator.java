package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Shortlist;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Makes word searches. In each, a word has a place of its own, and can be read nowhere else but inside another placed
 * word. Nothing offensive can be read outside the placed words.
 */
public final class WordSearchGenerator {
    /** The steps that one puzzle may take. A step examines one cell. */
    public static final long FULL_EFFORT = 40_000_000;

    private static final long DRAW_EFFORT = 300_000;
    private static final double COMFORTABLE_CELLS_PER_LETTER = 1.7;
    private static final int SMALLEST_COMFORTABLE_SIZE = 6;
    private static final Comparator<Word> SHORTEST_FIRST = Comparator.comparingInt(Word::length);

    private WordSearchGenerator() {}

    /** A puzzle of as many of the words as fit. */
    public static Generated<WordSearchPuzzle> generate(
            List<Word> words, int size, Directions directions, long effort, SeededRandom random) {
        Shortlist shortlist = Shortlist.of(words, size);
        WordSearchPuzzle puzzle = new Packer(shortlist.usable(), size, directions, random).pack(effort);
        return new Generated<>(puzzle, shortlist.leftOutOf(wordsOf(puzzle)));
    }

    /** A puzzle in the smallest grid that holds every word with room to hide it. */
    public static Generated<WordSearchPuzzle> generate(
            List<Word> words, Directions directions, long effort, SeededRandom random) {
        int comfortable = Shortlist.of(words, Shortlist.LARGEST_SIZE).sizeGiving(COMFORTABLE_CELLS_PER_LETTER);
        int size = Math.max(SMALLEST_COMFORTABLE_SIZE, comfortable);
        for (; size < Shortlist.LARGEST_SIZE; size += 1 + size / 12) {
            Generated<WordSearchPuzzle> attempt = generate(words, size, directions, effort / 8, random);
            if (!attempt.lackedRoom()) {
                return attempt;
            }
        }
        return generate(words, Shortlist.LARGEST_SIZE, directions, effort, random);
    }

    /**
     * A puzzle of so many words drawn from a pool, or of fewer when the pool or the board has no more to give. Words
     * of which one can be read inside the other are drawn together only when the pool leaves no choice.
     */
    public static WordSearchPuzzle draw(
            List<Word> pool, int count, int size, Directions directions, SeededRandom random) {
        List<Word> candidates = random.shuffled(Shortlist.of(pool, size).usable());
        int wanted = Math.min(count, candidates.size());
        WordSearchPuzzle first = new Packer(choose(candidates, wanted), size, directions, random).pack(DRAW_EFFORT);
        if (first.words().size() == wanted) {
            return first;
        }
        List<Word> shortest = candidates.stream().sorted(SHORTEST_FIRST).toList();
        List<Word> topUp = new ArrayList<>(wordsOf(first));
        shortest.stream().filter(word -> !topUp.contains(word)).forEach(topUp::add);
        WordSearchPuzzle second = new Packer(choose(topUp, wanted), size, directions, random).pack(DRAW_EFFORT);
        if (second.words().size() == wanted) {
            return second;
        }
        return new Packer(choose(shortest, wanted), size, directions, random).pack(FULL_EFFORT / 4);
    }

    /** The first words of the pool. One that contains or lies inside an earlier choice is a last resort. */
    private static List<Word> choose(List<Word> candidates, int count) {
        List<Word> chosen = new ArrayList<>();
        List<int[]> chosenHashes = new ArrayList<>();
        List<Word> passedOver = new ArrayList<>();
        for (int next = 0; next < candidates.size() && chosen.size() < count; next++) {
            Word word = candidates.get(next);
            int[] hashes = LetterHashes.of(word);
            if (chosenHashes.stream().anyMatch(other -> LetterHashes.nested(hashes, other))) {
                passedOver.add(word);
            } else {
                chosen.add(word);
                chosenHashes.add(hashes);
            }
        }
        chosen.addAll(passedOver.subList(0, count - chosen.size()));
        return chosen;
    }

    private static List<Word> wordsOf(WordSearchPuzzle puzzle) {
        return puzzle.words().stream().map(HiddenWord::word).toList();
    }
}
