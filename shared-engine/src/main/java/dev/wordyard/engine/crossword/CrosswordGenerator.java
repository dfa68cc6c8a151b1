package dev.wordyard.engine.crossword;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Cell;
import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Glyphs;
import dev.wordyard.engine.grid.Line;
import dev.wordyard.engine.grid.Shortlist;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Makes crosswords: one compact group with many crossings, in which every run of letters is an answer. An answer that
 * crosses no other stands apart, where there is room. Of a repeated answer, the first clue counts.
 */
public final class CrosswordGenerator {
    /** The steps that one puzzle may take. A step tries one letter against one row or column. */
    public static final long FULL_EFFORT = 250_000_000;

    private static final long DRAW_EFFORT = 2_000_000;
    private static final long USEFUL_STEPS_PER_WORD_PAIR = 70_000;
    private static final int MOST_SEARCHES = 12;
    private static final int SHORT_LIST = 20;

    private CrosswordGenerator() {}

    /** A puzzle of as many of the entries as fit, in the middle of a square of the given size. */
    public static Generated<CrosswordPuzzle> generate(List<Entry> entries, int size, long effort, SeededRandom random) {
        Shortlist shortlist = Shortlist.of(termsOf(entries), size);
        List<Entry> usable = usable(entries, shortlist);
        CrosswordPuzzle puzzle = layOut(usable, usable.size(), size, effort, random);
        List<Word> placed =
                puzzle.placements().stream().map(each -> each.entry().term()).toList();
        return new Generated<>(puzzle.centredIn(size), shortlist.leftOutOf(placed));
    }

    /** A puzzle in the smallest square that holds the layout found. */
    public static Generated<CrosswordPuzzle> generate(List<Entry> entries, long effort, SeededRandom random) {
        Generated<CrosswordPuzzle> roomy = generate(entries, Shortlist.LARGEST_SIZE, effort, random);
        CrosswordPuzzle trimmed = roomy.puzzle().trimmed();
        return new Generated<>(trimmed.centredIn(trimmed.size()), roomy.unplaced());
    }

    /**
     * As the other two, by whether there is a size. With a clue bank, up to twice as many of its words join the
     * entries up and cross the gaps between them.
     */
    public static Generated<CrosswordPuzzle> generate(
            List<Entry> entries, Optional<Integer> size, Optional<ClueBank> bank, long effort, SeededRandom random) {
        if (bank.isPresent()) {
            return GapFiller.generate(entries, size, bank.get(), effort, random);
        }
        return size.map(side -> generate(entries, side, effort, random))
                .orElseGet(() -> generate(entries, effort, random));
    }

    /**
     * A puzzle of so many entries drawn from a pool. Others are drawn when the first do not all cross, and there are
     * fewer only when the pool or the board has no more to give.
     */
    public static CrosswordPuzzle draw(List<Entry> pool, int count, int size, SeededRandom random) {
        List<Entry> candidates = random.shuffled(usable(pool, Shortlist.of(termsOf(pool), size)));
        int wanted = Math.min(count, candidates.size());
        CrosswordPuzzle puzzle = layOut(candidates.subList(0, wanted), wanted, size, DRAW_EFFORT, random);
        if (puzzle.placements().size() < wanted || !puzzle.isConnected()) {
            puzzle = layOut(candidates, wanted, size, 8 * DRAW_EFFORT, random);
        }
        return puzzle.centredIn(size);
    }

    private static List<Word> termsOf(List<Entry> entries) {
        return entries.stream().map(Entry::term).toList();
    }

    static List<Entry> usable(List<Entry> entries, Shortlist shortlist) {
        Map<Word, String> clues = new HashMap<>();
        entries.forEach(entry ->
                clues.merge(entry.term(), entry.definition(), (first, later) -> first.isEmpty() ? later : first));
        return shortlist.usable().stream()
                .map(word -> new Entry(word, clues.getOrDefault(word, "")))
                .toList();
    }

    private static CrosswordPuzzle layOut(List<Entry> entries, int wanted, int size, long effort, SeededRandom random) {
        if (size > Canvas.LARGEST_LAYOUT) {
            throw new IllegalArgumentException("A crossword is at most " + Canvas.LARGEST_LAYOUT + " cells wide");
        }
        if (wanted == 0) {
            return CrosswordPuzzle.of(size, List.of());
        }
        int[][] spellings = Glyphs.number(termsOf(entries));
        long useful = USEFUL_STEPS_PER_WORD_PAIR * wanted * Math.max(SHORT_LIST, entries.size());
        Search best = Search.run(spellings, wanted, size, Math.min(effort, useful), random);
        // On a tight board, one search often leaves out a word that another finds room for.
        for (int run = 1; run < Math.min(MOST_SEARCHES, effort / useful) && best.isCramped(); run++) {
            Search another = Search.run(spellings, wanted, size, useful, random);
            best = another.connected() > best.connected() ? another : best;
        }
        return read(best.canvas(), entries);
    }

    static CrosswordPuzzle read(Canvas canvas, List<Entry> entries) {
        List<PlacedEntry> placed = new ArrayList<>();
        for (int word = 0; word < entries.size(); word++) {
            if (canvas.holds(word)) {
                Entry entry = entries.get(word);
                placed.add(new PlacedEntry(
                        entry, lineOf(canvas.spotOf(word), entry.term().length())));
            }
        }
        return CrosswordPuzzle.of(Canvas.LARGEST_LAYOUT, placed).trimmed();
    }

    private static Line lineOf(Spot spot, int length) {
        return spot.axis() == Spot.ACROSS
                ? new Line(new Cell(spot.lane(), spot.start()), Direction.E, length)
                : new Line(new Cell(spot.start(), spot.lane()), Direction.S, length);
    }
}
