package dev.wordyard.benchmarks.puzzles;

import dev.wordyard.clues.ShippedClues;
import dev.wordyard.engine.crossword.ClueBank;
import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.crossword.DenseGenerator;
import dev.wordyard.engine.crossword.Style;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.grid.Grid;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Letter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Prints how fast minis and midis are made, how dense they are, and how much they vary. */
public final class DenseReport {
    private static final int PUZZLES = 200;
    private static final int WARM_UP = 30;

    private DenseReport() {}

    public static void main(String[] arguments) {
        System.out.printf(
                "%-9s %10s %8s %10s %9s %15s%n", "", "median ms", "p95 ms", "crossed %", "patterns", "distinct grids");
        for (Language language : Language.values()) {
            ShippedClues.find(language)
                    .ifPresent(bank -> Stream.of(Style.values()).forEach(style -> report(language, style, bank)));
        }
    }

    private static void report(Language language, Style style, ClueBank bank) {
        List<Double> millis = new ArrayList<>();
        List<Grid<Optional<Letter>>> grids = new ArrayList<>();
        int crossings = 0;
        for (int seed = -WARM_UP; seed < PUZZLES; seed++) {
            long began = System.nanoTime();
            CrosswordPuzzle puzzle = DenseGenerator.generate(style, bank, Set.of(), SeededRandom.of(seed));
            if (seed >= 0) {
                millis.add((System.nanoTime() - began) / 1e6);
                grids.add(puzzle.grid());
                crossings += puzzle.crossings();
            }
        }
        millis.sort(null);
        long letters = grids.stream()
                .flatMap(grid -> grid.values().stream())
                .filter(Optional::isPresent)
                .count();
        System.out.printf(
                "%-9s %10.1f %8.1f %10.0f %9d %15d%n",
                language.code() + " " + style,
                millis.get(PUZZLES / 2),
                millis.get(PUZZLES * 95 / 100),
                100.0 * crossings / letters,
                grids.stream()
                        .map(grid -> grid.map(Optional::isPresent))
                        .distinct()
                        .count(),
                Set.copyOf(grids).size());
    }
}
