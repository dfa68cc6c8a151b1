package dev.wordyard.engine.wrdler;

import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.words.WordBank;
import java.util.List;
import java.util.Optional;

/** Six words under 48 covers. Each reveal permits a guess, and a word is worth more the less of it was revealed. */
public record Wrdler(Wordlist wordlist, Mode mode, Board board, Progress progress) implements Game<Wrdler, WrdlerMove> {
    private static final int FREE_LETTERS = 2;
    private static final int WRONG_GUESS_LIMIT = 10;

    public static Wrdler start(Wordlist wordlist, Mode mode, SeededRandom random) {
        return new Wrdler(wordlist, mode, Board.generate(wordlist, random), Progress.NONE);
    }

    @Override
    public Turn<Wrdler> play(WrdlerMove move) {
        if (isOver()) {
            return Turn.gameOver();
        }
        if (move instanceof WrdlerMove.FreeLetter free) {
            return spend(free.letter());
        }
        if (move instanceof WrdlerMove.Reveal reveal) {
            return reveal(reveal.cell());
        }
        return guess(Word.of(((WrdlerMove.Guess) move).word()));
    }

    private Turn<Wrdler> spend(String typed) {
        Optional<Letter> parsed = wordlist.language().keyFor(typed);
        if (parsed.isEmpty()) {
            return Turn.refused("bad_letter", "A free letter is one letter of the game's alphabet.");
        }
        Letter letter = parsed.get();
        if (progress.freeLetters().size() >= FREE_LETTERS) {
            return Turn.refused("no_free_letters", "Both free letters are spent.");
        }
        if (progress.freeLetters().contains(letter)) {
            return Turn.refused("letter_repeated", "That letter was already tried.");
        }
        Grid<Optional<Letter>> letters = board.letters();
        List<Cell> hits = letters.cells().stream()
                .filter(cell -> letters.at(cell).equals(parsed) && isCovered(cell))
                .toList();
        return Turn.played(with(progress.spending(letter).revealing(hits)), !hits.isEmpty());
    }

    private Turn<Wrdler> reveal(Cell cell) {
        Grid<Optional<Letter>> letters = board.letters();
        if (!letters.contains(cell)) {
            return Turn.offGrid();
        }
        if (!isCovered(cell)) {
            return Turn.refused("cell_uncovered", "That cell is already uncovered.");
        }
        return Turn.played(
                with(progress.revealing(List.of(cell))), letters.at(cell).isPresent());
    }

    private Turn<Wrdler> guess(Word typed) {
        if (!isWellFormed(typed)) {
            return Turn.refused("bad_word", "A guess is 4 to 6 letters of the game's alphabet.");
        }
        Word word = withoutAccents(typed);
        boolean solved = solvedWords().stream().map(HiddenWord::word).anyMatch(word::equals);
        if (solved || progress.guesses().contains(word)) {
            return Turn.refused("word_repeated", "That word was already tried or solved.");
        }
        if (!progress.guessEarned()) {
            return Turn.refused("reveal_first", "Uncover a cell or spend a free letter before guessing.");
        }
        boolean correct = isOnBoard(word);
        return Turn.played(with(progress.guessing(word, correct && mode == Mode.CLASSIC)), correct);
    }

    private boolean isWellFormed(Word typed) {
        return Board.WORD_LENGTHS.contains(typed.length())
                && typed.symbols().size() == typed.length()
                && typed.letters().stream().map(Letter::plain).allMatch(wordlist.language()::has);
    }

    private Word withoutAccents(Word typed) {
        return Word.of(WordBank.spelling(typed.text(), wordlist.language()));
    }

    private boolean isOnBoard(Word word) {
        return board.words().stream().anyMatch(hidden -> hidden.word().equals(word));
    }

    private Wrdler with(Progress changed) {
        return new Wrdler(wordlist, mode, board, changed);
    }

    /** Whether a cell of the board is still hidden from the player. */
    public boolean isCovered(Cell cell) {
        HiddenWord hidden = board.words().get(cell.row());
        boolean guessed =
                hidden.letterAt(cell).isPresent() && progress.guesses().contains(hidden.word());
        return !guessed && !progress.revealed().contains(cell);
    }

    public boolean canGuess() {
        return progress.guessEarned() && !isOver();
    }

    /** The words that were guessed or wholly revealed, from the top. */
    public List<HiddenWord> solvedWords() {
        return board.words().stream().filter(this::isSolved).toList();
    }

    private boolean isSolved(HiddenWord hidden) {
        return hidden.cells().stream().noneMatch(this::isCovered);
    }

    /** What a solved word is worth: its length, and one more for each letter that was never revealed. */
    public int pointsFor(HiddenWord solved) {
        long bonus = solved.cells().stream()
                .filter(cell -> !progress.revealed().contains(cell))
                .count();
        return solved.word().length() + (int) bonus;
    }

    public List<Word> wrongGuesses() {
        return progress.guesses().stream().filter(word -> !isOnBoard(word)).toList();
    }

    @Override
    public Wrdler resign() {
        return isOver() ? this : with(progress.resigning());
    }

    @Override
    public Wrdler restart() {
        return with(Progress.NONE);
    }

    @Override
    public boolean isOver() {
        return progress.resigned() || missedWords().isEmpty() || wrongGuesses().size() >= WRONG_GUESS_LIMIT;
    }

    @Override
    public int score() {
        return solvedWords().stream().mapToInt(this::pointsFor).sum();
    }

    @Override
    public List<Word> missedWords() {
        return board.words().stream()
                .filter(hidden -> !isSolved(hidden))
                .map(HiddenWord::word)
                .toList();
    }
}
