package dev.wordyard.engine.solver;

import static dev.wordyard.engine.solver.Position.IMPOSSIBLE;

import dev.wordyard.engine.solver.Splitter.Split;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Branch and bound for the strategy of least cost.
 *
 * <p>Methods that take a {@code limit} are exact below it. At or above it they only show that the limit cannot be
 * beaten, which is much less work.
 */
final class Search {
    private static final int COST_OF_PAIR = 3;
    /** In a larger position hardly any guess is coarser than another. */
    private static final int MOST_WORDS_TO_COMPARE_GUESSES = 40;

    private static final Comparator<Task> SMALLEST_FIRST = Comparator.comparingInt(task -> task.position.size());

    private final Workspace workspace;
    private final Effort effort;
    private final Deadline deadline;
    private final PositionCache cache;

    Search(Workspace workspace, Effort effort, Deadline deadline) {
        this.workspace = workspace;
        this.effort = effort;
        this.deadline = deadline;
        this.cache = new PositionCache(workspace);
    }

    /**
     * Offers the position every better strategy that it finds, and tells whether it finished before the deadline.
     *
     * @param forced the only first guess to consider, or null for any
     */
    boolean improve(Position start, @Nullable Spelling forced) {
        try {
            if (forced == null) {
                improveFreely(start);
            } else {
                tryGuess(start, forced);
            }
            return true;
        } catch (OutOfTime stopped) {
            return false;
        }
    }

    private void improveFreely(Position start) {
        // A search that is not exhaustive leaves floors that are too high, so none is carried from one to the next.
        start.floor = start.perfectCost();
        cache.glanceAt(start);
        if (!start.isSettled() && start.bestGuess != null) {
            tryGuess(start, start.bestGuess);
        }
        if (!start.isSettled()) {
            boundByFamily(start);
            solve(new Task(start), effort.firstGuesses(), IMPOSSIBLE);
        }
    }

    private void tryGuess(Position position, Spelling guess) {
        Split split = workspace.splitter.split(position.words, guess);
        position.offer(guess, costOf(position, split, position.bestCost));
    }

    /** Raises the position's floor to its cost, or at least to the limit. */
    private void solve(Task task, int mostGuesses, int limit) {
        Position position = task.position;
        int toBeat = Math.min(limit, position.bestCost);
        int cheapest = IMPOSSIBLE;
        int guessesLeft = mostGuesses;
        int retriesLeft = effort.retries();
        while (guessesLeft > 0 && position.floor < toBeat) {
            int cheapestUntried = task.queue().floor(toBeat);
            if (cheapestUntried >= toBeat) {
                cheapest = Math.min(cheapest, cheapestUntried);
                break;
            }
            Split split = workspace.splitter.split(position.words, task.queue().next());
            int cost = costOf(position, split, toBeat);
            cheapest = Math.min(cheapest, cost);
            if (cost < toBeat) {
                position.offer(split.guess(), cost);
                toBeat = cost;
            }
            if (cost == IMPOSSIBLE && retriesLeft > 0) {
                retriesLeft--;
            } else {
                guessesLeft--;
            }
            if (guessesLeft > 0 && position.floor < toBeat && comparesGuesses(position)) {
                task.queue().dropCoarser(split.parts());
            }
        }
        if (position.floor < toBeat) {
            position.raiseFloor(cheapest);
        }
    }

    /** In hard mode a guess that tells less may still be better, since it binds less. */
    private boolean comparesGuesses(Position position) {
        return !workspace.hardMode && position.size() <= MOST_WORDS_TO_COMPARE_GUESSES;
    }

    /** The cost of the position when the guess that makes this split is played next. */
    private int costOf(Position position, Split split, int limit) {
        checkTime();
        if (position.rowsLeft < split.fewestRows()) {
            return IMPOSSIBLE;
        }
        int cost = position.size() + split.singles();
        List<Task> open = new ArrayList<>();
        for (int[] words : split.parts()) {
            int floor = COST_OF_PAIR;
            if (words.length > 2) {
                Position part = cache.after(position, split.guess(), words);
                floor = part.floor;
                if (!part.isSettled()) {
                    open.add(new Task(part));
                }
            }
            cost = Math.min(cost + floor, IMPOSSIBLE);
        }
        // The cheap steps refute most guesses, so every part gets them before any part gets the dear one.
        open.sort(SMALLEST_FIRST);
        cost = refine(open, cost, limit, Search::survey);
        cost = refine(open, cost, limit, (task, partLimit) -> boundByFamily(task.position));
        return refine(open, cost, limit, (task, partLimit) -> solve(task, effort.laterGuesses(), partLimit));
    }

    /** Raises a cost that counts these parts at their floors, by taking a step on each until it reaches the limit. */
    private static int refine(List<Task> parts, int costAtFloors, int limit, ObjIntConsumer<Task> step) {
        int cost = costAtFloors;
        for (int index = 0; index < parts.size() && cost < limit; index++) {
            Task part = parts.get(index);
            if (!part.position.isSettled()) {
                int others = cost - part.position.floor;
                step.accept(part, limit == IMPOSSIBLE ? IMPOSSIBLE : limit - others);
                cost = Math.min(others + part.position.floor, IMPOSSIBLE);
            }
        }
        return cost;
    }

    /** Raises the floor by the least waste of any guess. */
    private static void survey(Task task, int limit) {
        Position position = task.position;
        if (!position.surveyed) {
            position.raiseFloor(task.queue().floor(limit));
            position.surveyed = position.floor < limit;
        }
    }

    /** A position is no easier than any subset of it, so a family that cannot be solved in time dooms it at once. */
    private void boundByFamily(Position position) {
        if (position.size() <= position.rowsLeft + 1) {
            return;
        }
        int[] words = workspace.families.largest(position.words);
        int others = position.size() - words.length;
        if (words.length > position.rowsLeft && others > 0) {
            Position family = cache.narrowed(position, words);
            solve(new Task(family), effort.laterGuesses(), IMPOSSIBLE);
            position.raiseFloor(family.floor + 2 * others - 1);
        }
    }

    private void checkTime() {
        if (deadline.hasPassed()) {
            throw new OutOfTime();
        }
    }

    /** A position in hand. Its queue is made when first needed, and is too large to keep in the memo. */
    private final class Task {
        final Position position;
        private @Nullable GuessQueue queue;

        Task(Position position) {
            this.position = position;
        }

        GuessQueue queue() {
            if (queue == null) {
                checkTime();
                queue = new GuessQueue(workspace, position, effort.reach());
            }
            return queue;
        }
    }
}
