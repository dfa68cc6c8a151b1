package dev.wordyard.benchmarks.solver;

import dev.wordyard.engine.solver.Adviser;
import dev.wordyard.engine.solver.Footing;
import dev.wordyard.engine.solver.Play;
import dev.wordyard.engine.solver.Solver;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.Language;
import dev.wordyard.engine.words.WordBank;
import dev.wordyard.engine.words.WordBanks;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays a list of answers by the weighted advice of a shipped bank. Games share the advice on a position. */
public final class RealGames {
    private static final Duration BUDGET = Duration.ofSeconds(2);
    private static final int GUESSES_OF_LOSS = Solver.ROWS + 1;

    private final Adviser adviser;
    private final List<Double> millisByPosition = new ArrayList<>();
    private final List<Double> millisByGame = new ArrayList<>();
    private int guesses;
    private int lost;
    private int proven;

    private RealGames(Adviser adviser) {
        this.adviser = adviser;
    }

    public static void main(String[] arguments) throws IOException {
        List<String> answers = arguments.length == 0
                ? WordBanks.shipped().find(Language.ENGLISH, 5).orElseThrow().familiar()
                : Files.readAllLines(Path.of(arguments[0])).stream()
                        .filter(line -> !line.isBlank() && !line.startsWith("#"))
                        .map(WordBank::spelling)
                        .toList();
        WordBank bank = WordBanks.shipped()
                .find(Language.guess(String.join(" ", answers)), answers.get(0).length())
                .orElseThrow();
        RealGames games = new RealGames(Solver.of(bank).adviser(Footing.LIKELIHOOD, false, Set.of()));
        String opener = arguments.length > 1
                ? arguments[1]
                : games.adviser.opener(Stopwatch.start().allowing(BUDGET)).word();
        games.play(List.of(), opener, answers);
        games.print(opener, answers.size());
    }

    private void play(List<Row> rows, String guess, List<String> answers) {
        Map<Row, List<String>> parts = answers.stream()
                .collect(Collectors.groupingBy(word -> Row.of(guess, word), LinkedHashMap::new, Collectors.toList()));
        parts.forEach((row, part) -> {
            List<Row> further = Stream.concat(rows.stream(), Stream.of(row)).toList();
            if (row.isWin()) {
                guesses += further.size() * part.size();
                return;
            }
            advise(further, part.size()).ifPresentOrElse(next -> play(further, next.word(), part), () -> {
                guesses += GUESSES_OF_LOSS * part.size();
                lost += part.size();
            });
        });
    }

    private Optional<Play> advise(List<Row> rows, int games) {
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        Optional<Play> play =
                adviser.advise(rows, Stopwatch.start().allowing(BUDGET)).play();
        if (rows.size() == 1) {
            double millis = (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6;
            millisByPosition.add(millis);
            millisByGame.addAll(Collections.nCopies(games, millis));
            proven += play.filter(best -> best.guess().proven()).isPresent() ? 1 : 0;
        }
        return play;
    }

    private void print(String opener, int games) {
        Collections.sort(millisByPosition);
        Collections.sort(millisByGame);
        System.out.printf(
                Locale.ROOT,
                "%d games from %s: mean %.4f, %d lost%n"
                        + "Advice after one row, in thread CPU time: median %.0f ms of positions and %.0f ms of games,"
                        + " slowest %.0f ms; %d of %d positions proven%n",
                games,
                opener,
                (double) guesses / games,
                lost,
                millisByPosition.get(millisByPosition.size() / 2),
                millisByGame.get(millisByGame.size() / 2),
                millisByPosition.get(millisByPosition.size() - 1),
                proven,
                millisByPosition.size());
    }
}
