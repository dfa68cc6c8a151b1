package dev.wordyard.engine.wordsearch;

import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.words.Match;
import dev.wordyard.engine.words.Word;
import dev.wordyard.engine.wordsearch.WordSearchMove.Hint;
import dev.wordyard.engine.wordsearch.WordSearchMove.Select;
import dev.wordyard.engine.wordsearch.WordSearchMove.Spell;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A word search in play. Each word found scores one point, and a miss costs nothing.
 *
 * @param found the words found, in order, each at the place where the player found it
 */
public record WordSearch(WordSearchPuzzle puzzle, List<HiddenWord> found, List<Word> hinted, boolean resigned)
        implements Game<WordSearch, WordSearchMove> {

    public WordSearch {
        found = List.copyOf(found);
        hinted = List.copyOf(hinted);
    }

    public static WordSearch start(WordSearchPuzzle puzzle) {
        return new WordSearch(puzzle, List.of(), List.of(), false);
    }

    @Override
    public Turn<WordSearch> play(WordSearchMove move) {
        if (move instanceof Hint hint) {
            return hint(hint.word());
        }
        if (move instanceof Select select && !select.cells().stream().allMatch(puzzle.grid()::contains)) {
            return Turn.offGrid();
        }
        Optional<HiddenWord> find =
                readings(move).filter(each -> !isFound(each.word())).findFirst();
        if (isOver() || find.isEmpty()) {
            return Turn.played(this, false);
        }
        return Turn.played(new WordSearch(puzzle, plus(found, find.get()), hinted, false), true);
    }

    private Turn<WordSearch> hint(Optional<Word> wanted) {
        if (isOver()) {
            return Turn.gameOver();
        }
        return missedWords().stream()
                .filter(word ->
                        !hinted.contains(word) && wanted.map(word::accepts).orElse(true))
                .findFirst()
                .map(word -> Turn.played(new WordSearch(puzzle, found, plus(hinted, word), false), true))
                .orElseGet(() -> Turn.refused("nothing_to_hint", "There is no such word left to give a hint for."));
    }

    /** The listed words that a guess can mean, the likelier first: STOP before POTS, and CAFE before CAFÉ. */
    private Stream<HiddenWord> readings(WordSearchMove move) {
        if (move instanceof Spell typed) {
            Word word = typed.word().readBy(puzzle.rules());
            return Stream.concat(
                    puzzle.words().stream().filter(each -> each.word().equals(word)),
                    puzzle.words().stream().filter(each -> each.word().accepts(word)));
        }
        if (move instanceof Select select) {
            return Line.through(select.cells()).stream()
                    .flatMap(line -> Stream.of(line, line.reversed()))
                    .flatMap(this::spelledAlong);
        }
        return Stream.empty();
    }

    private Stream<HiddenWord> spelledAlong(Line line) {
        return puzzle.words().stream()
                .map(HiddenWord::word)
                .filter(word -> word.letters().equals(puzzle.grid().along(line)))
                .map(word -> new HiddenWord(word, line));
    }

    /** Whether a typed word would be one still hidden, but for its accents. */
    public boolean isNearMiss(WordSearchMove move) {
        return move instanceof Spell typed
                && missedWords().stream().anyMatch(word -> word.match(typed.word()) == Match.ACCENT_ONLY);
    }

    /** The word that a correct guess, now played, has found. */
    public Optional<HiddenWord> foundBy(WordSearchMove guess) {
        List<Word> meant = readings(guess).map(HiddenWord::word).toList();
        return found.stream().filter(each -> meant.contains(each.word())).reduce((earlier, later) -> later);
    }

    public Optional<Line> whereFound(Word word) {
        return found.stream()
                .filter(each -> each.word().equals(word))
                .map(HiddenWord::line)
                .findFirst();
    }

    private boolean isFound(Word word) {
        return whereFound(word).isPresent();
    }

    private static <T> List<T> plus(List<T> items, T item) {
        return Stream.concat(items.stream(), Stream.of(item)).toList();
    }

    @Override
    public WordSearch resign() {
        return isOver() ? this : new WordSearch(puzzle, found, hinted, true);
    }

    @Override
    public WordSearch restart() {
        return start(puzzle);
    }

    @Override
    public boolean isOver() {
        return resigned || found.size() == puzzle.words().size();
    }

    @Override
    public int score() {
        return found.size();
    }

    @Override
    public List<Word> missedWords() {
        return puzzle.words().stream()
                .map(HiddenWord::word)
                .filter(word -> !isFound(word))
                .toList();
    }
}
