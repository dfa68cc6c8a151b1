package dev.wordyard.benchmarks.solver;

import dev.wordyard.core.json.Field;
import dev.wordyard.core.json.Fields;
import dev.wordyard.engine.wordle.Row;
import dev.wordyard.engine.words.WordBank;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;

/** A position to solve, with another solver's result and time where they are known. */
record Trial(List<Row> rows, boolean hardMode, Optional<Integer> optimalTotal, Optional<Double> referenceSeconds) {
    static Trial parse(String line) {
        Fields fields = Fields.parse(line);
        return new Trial(
                fields.get("rows").list(row -> row(row.object())),
                fields.flag("hardMode", false),
                fields.find("optimalTotal").map(Field::integer),
                fields.find("referenceSeconds").map(seconds -> seconds.number().doubleValue()));
    }

    private static Row row(Fields row) {
        return new Row(
                WordBank.spelling(row.get("guess").text()), row.get("result").text());
    }

    /** Games after one guess of five different letters, every fifth in hard mode, with 10 to 350 answers left. */
    static List<Trial> seeded(WordBank bank, int count) {
        Random random = new Random(1);
        List<String> answers = bank.answers();
        List<Trial> trials = new ArrayList<>();
        while (trials.size() < count) {
            Row row = Row.of(answers.get(random.nextInt(answers.size())), answers.get(random.nextInt(answers.size())));
            long left = answers.stream().filter(row::fits).count();
            if (row.guess().chars().distinct().count() == row.length() && left >= 10 && left <= 350) {
                trials.add(new Trial(List.of(row), trials.size() % 5 == 4, Optional.empty(), Optional.empty()));
            }
        }
        return trials;
    }

    String label() {
        return rows.stream().map(row -> row.guess() + ":" + row.result()).collect(Collectors.joining(" "))
                + (hardMode ? " hard" : "");
    }
}
