package dev.wordyard.engine.wrdler;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Wrdler's puzzle: six rows of eight cells, with one word in each row, listed from the top. */
public record Board(List<HiddenWord> words) {
    static final int ROWS = 6;
    static final int COLUMNS = 8;
    static final List<Integer> WORD_LENGTHS = List.of(4, 4, 5, 5, 6, 6);
    private static final String EMPTY_CELL = ".";

    public Board {
        words = List.copyOf(words);
        if (words.size() != ROWS) {
            throw new IllegalArgumentException("A board has " + ROWS + " words, not " + words.size());
        }
    }

    static Board generate(Wordlist wordlist, SeededRandom random) {
        List<Word> chosen = new ArrayList<>();
        for (int length : random.shuffled(WORD_LENGTHS)) {
            Word word;
            do {
                word = Word.of(random.pick(wordlist.wordsOf(length)));
            } while (chosen.contains(word));
            chosen.add(word);
        }
        List<HiddenWord> placed = new ArrayList<>();
        for (Word word : chosen) {
            int firstColumn = random.nextInt(COLUMNS - word.length() + 1);
            placed.add(new HiddenWord(word, new Cell(placed.size(), firstColumn)));
        }
        return new Board(placed);
    }

    /** Reads what {@link #drawing} wrote. */
    public static Board ofDrawing(List<String> rows) {
        return new Board(IntStream.range(0, rows.size())
                .mapToObj(row -> readRow(row, rows.get(row)))
                .toList());
    }

    private static HiddenWord readRow(int row, String drawn) {
        String text = drawn.replace(EMPTY_CELL, "");
        return new HiddenWord(Word.of(text), new Cell(row, drawn.indexOf(text)));
    }

    /** The rows as text, with a dot for an empty cell: {@code ..WAVE..}. */
    public List<String> drawing() {
        return letters().map(letter -> letter.map(Letter::glyph).orElse(EMPTY_CELL)).rows().stream()
                .map(row -> String.join("", row))
                .toList();
    }

    /** What lies under each cover: a letter, or nothing. */
    public Grid<Optional<Letter>> letters() {
        return Grid.of(ROWS, COLUMNS, cell -> words.get(cell.row()).letterAt(cell));
    }
}
