package dev.wordyard.benchmarks.puzzles;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.wordyard.clues.ShippedClues;
import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.crossword.ClueBank;
import dev.wordyard.engine.crossword.DenseGenerator;
import dev.wordyard.engine.crossword.Style;
import dev.wordyard.engine.fill.Fill;
import dev.wordyard.engine.fill.FillGrid;
import dev.wordyard.engine.fill.FillWords;
import dev.wordyard.engine.fill.GridFiller;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.Word;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Times the grid filler and, where it is installed, ingrid_core, in turn on each grid. */
public final class FillReport {
    private static final int PEER_SECONDS = 8;
    private static final long EFFORT = 5_000_000_000L;
    private static final int OWN_GRIDS = 40;
    private static final Pattern PEER_TIME = Pattern.compile("([\\d.]+)(µs|ms|s) finding fill");
    private static final Map<String, Double> SECONDS_IN = Map.of("µs", 1e-6, "ms", 1e-3, "s", 1.0);

    private FillReport() {}

    /** The arguments are the peer's command, which is empty without one, and perhaps a folder. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        ClueBank bank = ShippedClues.find(Language.DEFAULT).orElseThrow();
        Optional<Path> folder = Stream.of(arguments).skip(1).findFirst().map(Path::of);
        List<String> spellings = folder.isPresent()
                ? Files.readAllLines(folder.get().resolve("words.txt"))
                : bank.lines().stream().map(line -> Word.lowerCase(line.word())).toList();
        List<FillGrid> grids = folder.isPresent() ? gridsIn(folder.get()) : patternsOfMidis(bank);
        FillWords words = FillWords.of(spellings);
        float[] weights = new float[words.size()];
        Arrays.fill(weights, 1);
        grids.forEach(grid -> GridFiller.fill(grid, words, weights, EFFORT / 1000, SeededRandom.of(0)));

        List<Double> ours = new ArrayList<>();
        List<Double> theirs = new ArrayList<>();
        System.out.printf(
                "%d words%n%-8s %14s %12s %14s%n",
                words.size(), "grid", "million steps", "Wordyard s", "ingrid_core s");
        for (FillGrid grid : grids) {
            long began = System.nanoTime();
            Fill fill = GridFiller.fill(grid, words, weights, EFFORT, SeededRandom.of(1));
            double own = fill.grid().isPresent() ? (System.nanoTime() - began) / 1e9 : Double.POSITIVE_INFINITY;
            double peer = arguments[0].isEmpty() ? Double.NaN : peerSeconds(arguments[0], grid, spellings);
            System.out.printf(
                    "%-8s %14.1f %12.3f %14.3f%n", grid.width() + "×" + grid.height(), fill.steps() / 1e6, own, peer);
            ours.add(own);
            theirs.add(peer);
        }
        summarise("Wordyard", ours);
        if (!arguments[0].isEmpty()) {
            summarise("ingrid_core, given " + PEER_SECONDS + " s a grid", theirs);
            System.out.printf(
                    "Its median is at least %.0f times ours%n", Math.min(PEER_SECONDS, median(theirs)) / median(ours));
        }
    }

    private static List<FillGrid> gridsIn(Path folder) throws IOException {
        return Files.readAllLines(folder.resolve("grids.jsonl")).stream()
                .map(line -> new FillGrid(Fields.parse(line).get("grid").list(Field::text)))
                .toList();
    }

    private static List<FillGrid> patternsOfMidis(ClueBank bank) {
        return IntStream.range(0, OWN_GRIDS)
                .mapToObj(seed -> DenseGenerator.generate(Style.MIDI, bank, Set.of(), SeededRandom.of(seed))
                        .grid())
                .map(grid -> new FillGrid(grid.map(cell -> cell.isPresent() ? "." : "#").rows().stream()
                        .map(row -> String.join("", row))
                        .toList()))
                .toList();
    }

    /** The time that it reports for the search alone, or infinity when it finds no fill in time. */
    private static double peerSeconds(String command, FillGrid grid, List<String> words)
            throws IOException, InterruptedException {
        Path list = Files.write(
                Files.createTempFile("words", ".txt"),
                words.stream().map(word -> word + ";50").toList());
        Path rows = Files.write(Files.createTempFile("grid", ".txt"), grid.rows());
        Process peer = new ProcessBuilder(command, "--time", "--wordlist", list.toString(), rows.toString())
                .redirectErrorStream(true)
                .start();
        try {
            boolean ended = peer.waitFor(PEER_SECONDS, TimeUnit.SECONDS);
            Matcher time =
                    PEER_TIME.matcher(ended ? new String(peer.getInputStream().readAllBytes(), UTF_8) : "");
            return time.find()
                    ? Double.parseDouble(time.group(1)) * SECONDS_IN.getOrDefault(time.group(2), 1.0)
                    : Double.POSITIVE_INFINITY;
        } finally {
            peer.destroy();
            Files.delete(list);
            Files.delete(rows);
        }
    }

    private static void summarise(String filler, List<Double> seconds) {
        List<Double> filled = seconds.stream().filter(Double::isFinite).sorted().toList();
        System.out.printf(
                "%s: %d of %d filled, median %.3f s, slowest fill %.1f s%n",
                filler,
                filled.size(),
                seconds.size(),
                median(seconds),
                filled.stream().reduce(0.0, Math::max));
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
