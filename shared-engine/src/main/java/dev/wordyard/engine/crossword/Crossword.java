package dev.wordyard.engine.crossword;

import static java.util.stream.Collectors.toSet;

import dev.wordyard.engine.crossword.CrosswordMove.Check;
import dev.wordyard.engine.crossword.CrosswordMove.FinishIfRight;
import dev.wordyard.engine.crossword.CrosswordMove.Mark;
import dev.wordyard.engine.crossword.CrosswordMove.Pencil;
import dev.wordyard.engine.crossword.CrosswordMove.Reveal;
import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.study.Performance;
import dev.wordyard.engine.study.Result;
import dev.wordyard.engine.study.Studied;
import dev.wordyard.engine.words.Letter;
import dev.wordyard.engine.words.Match;
import dev.wordyard.engine.words.Word;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A crossword in play. Letters are pencilled in freely and judged when a word is checked, or all at once when a reveal or a {@link FinishIfRight} leaves the whole grid right. The cells of a solved
 * answer, and revealed cells, are settled: no later move changes them.
 */
public record Crossword(CrosswordPuzzle puzzle, Progress progress) implements Game<Crossword, CrosswordMove>, Studied {
    private static final int POINTS_PER_LETTER = 2;

    public static Crossword start(CrosswordPuzzle puzzle) {
        return new Crossword(puzzle, Progress.NONE);
    }

    @Override
    public Turn<Crossword> play(CrosswordMove move) {
        if (isOver()) {
            return Turn.gameOver();
        }
        if (move instanceof Check check) {
            return check(check);
        }
        if (move instanceof FinishIfRight finish) {
            return finishIfRight(finish.work());
        }
        return move instanceof Pencil pencil ? pencil(pencil.marks()) : reveal((Reveal) move);
    }

    private Turn<Crossword> check(Check check) {
        Optional<Placement> clue = clueOf(check);
        if (clue.isEmpty()) {
            return Turn.refused(
                    "no_such_clue", "There is no " + check.number() + (check.across() ? " across." : " down."));
        }
        Placement placement = clue.get();
        Word answer = placement.entry().term();
        Word typed = check.word().readBy(answer.rules());
        Optional<List<Mark>> marks = puzzle.spread(typed, placement.line()).map(letters -> marksOf(placement, letters));
        if (marks.isEmpty()) {
            return Turn.refused("answer_length", "That answer has " + answer.length() + " letters.");
        }
        if (answer.accepts(typed)
                || (!puzzle.markup().rebus().isEmpty() && marks.get().stream().allMatch(this::isRight))) {
            return Turn.played(solving(placement::equals), true);
        }
        Crossword written = writing(marks.get());
        return Turn.played(
                isSolved(placement)
                        ? this
                        : with(written.progress.afterWrongCheck(
                                puzzle.placements().indexOf(placement))),
                false);
    }

    private Optional<Placement> clueOf(Check check) {
        return puzzle.placements().stream()
                .filter(each -> each.number() == check.number() && each.isAcross() == check.across())
                .findFirst();
    }

    /** Whether the move checks a word that is wrong in its accents alone. */
    public boolean isNearMiss(CrosswordMove move) {
        return move instanceof Check check
                && clueOf(check)
                        .filter(clue -> clue.entry().term().match(check.word()) == Match.ACCENT_ONLY)
                        .isPresent();
    }

    /** Never reported as correct, which would give the player a free check. */
    private Turn<Crossword> pencil(List<Mark> marks) {
        if (puzzle.markup().rebus().isEmpty()
                && marks.stream().flatMap(mark -> mark.letter().stream()).anyMatch(Letter::isRebus)) {
            return Turn.refused("invalid_field", "Each letter must be one letter: this puzzle has no rebus squares.");
        }
        boolean allOpen = marks.stream().allMatch(mark -> hasCell(mark.cell()));
        return allOpen ? Turn.played(writing(marks), false) : notALetterCell();
    }

    private Turn<Crossword> finishIfRight(Pencil work) {
        Turn<Crossword> saved = pencil(work.marks());
        if (saved instanceof Turn.Played<Crossword> played) {
            Crossword after = played.game().finishedIfRight();
            return Turn.played(after, after.isOver());
        }
        return saved;
    }

    private Turn<Crossword> reveal(Reveal reveal) {
        Cell cell = reveal.cell().orElseGet(this::firstUnsettledCell);
        if (!hasCell(cell)) {
            return notALetterCell();
        }
        if (settledCells().contains(cell)) {
            return Turn.refused("cell_settled", "That letter is already known to be right.");
        }
        Set<Cell> revealed = new HashSet<>(progress.revealed());
        revealed.add(cell);
        Crossword written = writing(List.of(new Mark(cell, puzzle.letterAt(cell))));
        return Turn.played(
                with(written.progress.withRevealed(revealed)).solvingSettled().finishedIfRight(), true);
    }

    private static Turn<Crossword> notALetterCell() {
        return Turn.refused("not_a_letter_cell", "That cell is a block, or is off the grid.");
    }

    /** Answers that stand right in the grid count, even if they were never checked. */
    @Override
    public Crossword resign() {
        return isOver() ? this : with(solving(this::standsRight).progress.afterResigning());
    }

    @Override
    public Crossword restart() {
        return start(puzzle);
    }

    @Override
    public boolean isOver() {
        return progress.resigned()
                || progress.solved().size() == puzzle.placements().size();
    }

    /** Two points for each letter of a solved answer that was not revealed, less one for each wrong check. */
    @Override
    public int score() {
        long earned = puzzle.placements().stream()
                .filter(this::isSolved)
                .flatMap(placement -> placement.line().cells().stream())
                .filter(cell -> !progress.revealed().contains(cell))
                .count();
        return Math.max(0, POINTS_PER_LETTER * (int) earned - progress.wrongChecks());
    }

    @Override
    public List<Word> missedWords() {
        return puzzle.placements().stream()
                .filter(placement -> !isSolved(placement) && !puzzle.isAdded(placement))
                .map(placement -> placement.entry().term())
                .toList();
    }

    /** Giving up loses the unsolved answers, unless nothing was tried at all. */
    @Override
    public List<Result> results() {
        boolean lost = progress.resigned() && !progress.letters().isEmpty();
        return puzzle.placements().stream()
                .filter(placement -> (lost || isSolved(placement)) && !puzzle.isAdded(placement))
                .map(placement -> new Result(placement.entry().term(), performanceAt(placement)))
                .toList();
    }

    private Performance performanceAt(Placement placement) {
        if (!isSolved(placement)) {
            return Performance.LOST;
        }
        if (placement.line().cells().stream().anyMatch(progress.revealed()::contains)) {
            return Performance.HINTED;
        }
        return progress.mistaken().contains(puzzle.placements().indexOf(placement))
                ? Performance.STRUGGLED
                : Performance.CLEAN;
    }

    public boolean isSolved(Placement placement) {
        return progress.solved().contains(puzzle.placements().indexOf(placement));
    }

    /** What the player has in a cell. */
    public Optional<Letter> letterAt(Cell cell) {
        return Optional.ofNullable(progress.letters().get(cell));
    }

    private boolean hasCell(Cell cell) {
        return puzzle.letterAt(cell).isPresent();
    }

    private boolean standsRight(Placement placement) {
        return placement.line().cells().stream().allMatch(cell -> isRight(new Mark(cell, letterAt(cell))));
    }

    private boolean isRight(Mark mark) {
        return mark.letter().filter(typed -> puzzle.accepts(mark.cell(), typed)).isPresent();
    }

    private Set<Cell> settledCells() {
        Set<Cell> settled = new HashSet<>(progress.revealed());
        progress.solved()
                .forEach(place ->
                        settled.addAll(puzzle.placements().get(place).line().cells()));
        return settled;
    }

    // An answer whose cells are all settled is solved, so a game in play always has such a cell.
    private Cell firstUnsettledCell() {
        Set<Cell> settled = settledCells();
        return puzzle.placements().stream()
                .flatMap(placement -> placement.line().cells().stream())
                .filter(cell -> !settled.contains(cell))
                .findFirst()
                .orElseThrow();
    }

    private Crossword writing(List<Mark> marks) {
        Set<Cell> settled = settledCells();
        Map<Cell, Letter> letters = new HashMap<>(progress.letters());
        marks.stream()
                .filter(mark -> !settled.contains(mark.cell()))
                .forEach(mark -> letters.compute(
                        mark.cell(),
                        (cell, old) -> mark.letter().map(puzzle.rules()::reread).orElse(null)));
        return with(progress.withLetters(letters));
    }

    /** Writes in the chosen answers as the puzzle spells them, accents included, and settles them. */
    private Crossword solving(Predicate<Placement> chosen) {
        List<Mark> marks = puzzle.placements().stream()
                .filter(chosen)
                .flatMap(placement -> placement.line().cells().stream())
                .map(cell -> new Mark(cell, puzzle.letterAt(cell)))
                .toList();
        return writing(marks).markingSolved(chosen).solvingSettled();
    }

    private Crossword finishedIfRight() {
        return puzzle.placements().stream().allMatch(this::standsRight) ? solving(placement -> true) : this;
    }

    /** Nothing is left to check in an answer that crossings and reveals have filled. */
    private Crossword solvingSettled() {
        Set<Cell> settled = settledCells();
        return markingSolved(placement -> settled.containsAll(placement.line().cells()));
    }

    private Crossword markingSolved(Predicate<Placement> chosen) {
        List<Placement> placements = puzzle.placements();
        return with(progress.withSolved(IntStream.range(0, placements.size())
                .filter(place -> progress.solved().contains(place) || chosen.test(placements.get(place)))
                .boxed()
                .collect(toSet())));
    }

    private Crossword with(Progress next) {
        return new Crossword(puzzle, next);
    }

    private static List<Mark> marksOf(Placement placement, List<Letter> letters) {
        List<Cell> cells = placement.line().cells();
        return IntStream.range(0, cells.size())
                .mapToObj(place -> new Mark(cells.get(place), Optional.of(letters.get(place))))
                .toList();
    }
}
