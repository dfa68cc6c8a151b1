package dev.wordyard.benchmarks.puzzles;

import dev.wordyard.engine.crossword.CrosswordPuzzle;
import dev.wordyard.engine.wordsearch.WordSearchPuzzle;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times single puzzles with JMH. The jobs take turns, so the median is over all lists and seeds. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1, time = 3)
@Fork(1)
public class GeneratorTimes {
    @Param("")
    public String folder;

    private List<Job> wordSearches;
    private List<Job> crosswords;
    private int turn;

    static double medianMillis(String method, String folder) throws RunnerException {
        Options options = new OptionsBuilder()
                .include(GeneratorTimes.class.getName() + "." + method)
                .param("folder", folder)
                .verbosity(VerboseMode.SILENT)
                .shouldFailOnError(true)
                .build();
        return new Runner(options)
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getPercentile(50);
    }

    @Setup
    public void readLists() throws IOException {
        List<WordList> lists = WordList.in(folder);
        wordSearches = Job.of(lists, PuzzleReport.WORD_SEARCH_SEEDS, WordList::tightWordSearch);
        crosswords = Job.of(lists, PuzzleReport.CROSSWORD_SEEDS, list -> WordList.ROOMY_CROSSWORD);
    }

    @Benchmark
    @Measurement(iterations = 1, time = 4)
    public WordSearchPuzzle wordSearch() {
        return wordSearches.get(turn++ % wordSearches.size()).wordSearch();
    }

    @Benchmark
    @Measurement(iterations = 1, time = 12)
    public CrosswordPuzzle crossword() {
        return crosswords.get(turn++ % crosswords.size()).crossword();
    }
}
