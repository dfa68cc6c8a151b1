package dev.wordyard.engine.crossword;

import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Generated;
import dev.wordyard.engine.grid.Shortlist;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.SpellingRules;
import dev.wordyard.engine.words.Word;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Makes a crossword of a list's words and up to twice as many from a clue bank, which join them up and cross the gaps
 * between them. It starts from the list's plain layout, and anneals: a move tears out a few words and builds again.
 */
final class GapFiller {
    private static final int ADDED_PER_OWN_WORD = 2;
    private static final long USEFUL_STEPS_PER_WORD = 4_000_000;
    private static final int SHARE_OF_PLAIN_LAYOUT = 5;
    private static final double FIRST_TEMPERATURE = 8;
    private static final double LAST_TEMPERATURE = 1;
    private static final double NOISE = 8;
    private static final int BRIDGES_TRIED = 3;
    private static final int STEPS_PER_WORD = 25;

    @SuppressWarnings("ArrayRecordComponent") // Layouts are never compared by equals.
    private record Layout(List<Spot> spots, int[] bankWords, int own, double score) {
        boolean beats(Layout other) {
            return own == other.own ? score > other.score : own > other.own;
        }
    }

    private final List<Entry> own;
    private final ClueBank bank;
    private final SeededRandom random;
    private final StepCounter counter = new StepCounter();
    private final Canvas canvas;
    private final GreedyBuilder builder;
    private final WordRemover remover;
    private final BankWords bankWords;

    private GapFiller(List<Entry> own, ClueBank bank, int size, SeededRandom random) {
        List<Word> terms = own.stream().map(Entry::term).toList();
        this.own = own;
        this.bank = bank;
        this.random = random;
        this.canvas = BankWords.canvasFor(terms, bank, ADDED_PER_OWN_WORD * own.size());
        this.builder = new GreedyBuilder(
                canvas, new SpotFinder(canvas, size, counter, random), own.size(), canvas.wordCount(), random);
        this.remover = new WordRemover(canvas, random);
        this.bankWords = new BankWords(canvas, terms, bank, size, counter, random);
    }

    /** With no size, the square is the smallest that holds the layout. */
    static Generated<CrosswordPuzzle> generate(
            List<Entry> entries, Optional<Integer> size, ClueBank bank, long effort, SeededRandom random) {
        int side = size.orElse(Shortlist.LARGEST_SIZE);
        Shortlist shortlist = Shortlist.of(entries.stream().map(Entry::term).toList(), side);
        List<Entry> usable = CrosswordGenerator.usable(entries, shortlist);
        CrosswordPuzzle puzzle = usable.isEmpty()
                ? CrosswordPuzzle.of(side, List.of())
                : new GapFiller(usable, bank, side, random)
                        .layOut(side, Math.min(effort, USEFUL_STEPS_PER_WORD * usable.size()));
        List<Word> placed =
                puzzle.entries().stream().map(each -> each.entry().term()).toList();
        return new Generated<>(puzzle.centredIn(size.orElse(puzzle.size())), shortlist.leftOutOf(placed));
    }

    private CrosswordPuzzle layOut(int size, long effort) {
        int[][] spellings =
                IntStream.range(0, own.size()).mapToObj(canvas::spelling).toArray(int[][]::new);
        Canvas plain = Search.run(spellings, own.size(), size, effort / SHARE_OF_PLAIN_LAYOUT, random)
                .canvas();
        IntStream.range(0, own.size()).filter(plain::holds).forEach(word -> canvas.place(word, plain.spotOf(word)));
        remover.dropIslands();
        anneal(effort - effort / SHARE_OF_PLAIN_LAYOUT);
        builder.addUnconnected();
        return read();
    }

    private void anneal(long steps) {
        Layout current = built();
        Layout best = current;
        while (counter.spent() < steps) {
            counter.spend((long) STEPS_PER_WORD * canvas.wordCount());
            bankWords.restore(current.spots(), current.bankWords());
            remover.removeSome();
            Layout next = built();
            best = next.beats(best) ? next : best;
            double temperature = FIRST_TEMPERATURE + (LAST_TEMPERATURE - FIRST_TEMPERATURE) * counter.spent() / steps;
            if (next.score() >= current.score() + temperature * StrictMath.log(random.nextDouble())) {
                current = next;
            }
        }
        bankWords.restore(best.spots(), best.bankWords());
    }

    /** Adds the list's words, by way of a bank's word where they cross nothing, and then whatever else gains. */
    private Layout built() {
        builder.grow();
        for (int tries = 0; tries < BRIDGES_TRIED && ownPlaced() < own.size(); tries++) {
            int bridge = bankWords.addBest(Double.NEGATIVE_INFINITY, 20 * NOISE);
            int before = canvas.placedCount();
            builder.grow();
            if (canvas.placedCount() > before) {
                tries--;
            } else if (bridge != Canvas.NOBODY) {
                canvas.remove(bridge);
            }
        }
        while (bankWords.addBest(NOISE / 4, NOISE) != Canvas.NOBODY) {
            counter.spend(STEPS_PER_WORD);
        }
        return new Layout(canvas.snapshot(), bankWords.snapshot(), ownPlaced(), GapScore.of(canvas, own.size()));
    }

    private int ownPlaced() {
        int placed = 0;
        for (int word = 0; word < own.size(); word++) {
            placed += canvas.holds(word) ? 1 : 0;
        }
        return placed;
    }

    private CrosswordPuzzle read() {
        SpellingRules rules = own.get(0).term().rules();
        Set<Word> answers = own.stream().map(Entry::term).collect(Collectors.toSet());
        Set<String> usedClues = own.stream().map(Entry::definition).collect(Collectors.toCollection(HashSet::new));
        List<Entry> entries = new ArrayList<>(own);
        Set<Word> added = new HashSet<>();
        for (int place = own.size(); place < canvas.wordCount(); place++) {
            int word = bankWords.wordAt(place);
            entries.add(new Entry(bank.wordAt(word, rules), bank.clueFor(word, usedClues, answers, random)));
            if (canvas.holds(place)) {
                added.add(entries.get(place).term());
                usedClues.add(entries.get(place).definition());
            }
        }
        return CrosswordGenerator.read(canvas, entries).with(Markup.ofAdded(added));
    }
}
