package dev.wordyard.benchmarks.terms;

import dev.wordyard.benchmarks.terms.Regression.Row;
import dev.wordyard.engine.vocabulary.RankingSigns;
import dev.wordyard.engine.vocabulary.RankingSigns.Example;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.RealVector;

/** Fits one of the extractor's tables to chapters and their glossaries, and prints the weights to put in it. */
public final class FitWeights {
    /** A sign that the chapters never show, as plain text never shows bold, keeps the weight that it has. */
    private static final double STIFFNESS = 10;

    private static final double FREE = 1e-6;
    /** One chapter in this many is left out of a trial fit, to show whether fitting helps on new text. */
    private static final int FOLDS = 5;

    private static final int FEWEST_RIGHT = 20;

    private FitWeights() {}

    public static void main(String[] arguments) throws IOException {
        RankingSigns table = RankingSigns.valueOf(arguments[0]);
        List<Row> training = new ArrayList<>();
        List<Row> trial = new ArrayList<>();
        int chapters = 0;
        for (Chapter chapter : Chapter.allIn(Path.of(arguments[1]))) {
            if (table == RankingSigns.TERMS || chapter.hasDefinitions()) {
                (chapters++ % FOLDS == 0 ? trial : training).addAll(rows(table, chapter));
            }
        }
        if (training.stream().filter(Row::label).count() < FEWEST_RIGHT) {
            System.err.printf(
                    "Too little to fit on: %s needs more chapters, as NAME.txt beside NAME.gold.json%s.%n",
                    arguments[1], table == RankingSigns.CLUES ? " with definitions" : "");
            System.exit(1);
        }
        Map<String, Double> weights = table.weights();
        RealVector current = new ArrayRealVector(weights.values().toArray(Double[]::new));
        RealVector start = calibrated(training, current);
        System.out.printf(
                "%d chapters. Log loss on every fifth: %.4f now, %.4f when fitted to the others.%n",
                chapters,
                Regression.loss(trial, start),
                Regression.loss(trial, Regression.fit(training, start, STIFFNESS)));
        training.addAll(trial);
        print(weights, Regression.fit(training, start, STIFFNESS));
    }

    /** Each ends in a 1, whose weight is the intercept. */
    private static List<Row> rows(RankingSigns table, Chapter chapter) {
        List<Row> rows = new ArrayList<>();
        for (Example example : table.examplesIn(chapter.text())) {
            boolean right = table == RankingSigns.TERMS
                    ? chapter.lists(example.entry().term())
                    : chapter.agreesWith(example.entry());
            rows.add(new Row(new ArrayRealVector(example.measures().toArray(Double[]::new)).append(1), right));
        }
        return rows;
    }

    /** The current weights, scaled and given an intercept so that their score is the log of the odds. */
    private static RealVector calibrated(List<Row> rows, RealVector current) {
        RealVector padded = current.append(0);
        List<Row> scored = rows.stream()
                .map(row ->
                        new Row(new ArrayRealVector(new double[] {padded.dotProduct(row.measures()), 1}), row.label()))
                .toList();
        RealVector line = Regression.fit(scored, new ArrayRealVector(2), FREE);
        return current.mapMultiply(line.getEntry(0)).append(line.getEntry(1));
    }

    /** On the tables' scale, where the first sign weighs 1. */
    private static void print(Map<String, Double> current, RealVector fitted) {
        double unit = fitted.getEntry(0);
        System.out.printf("%-26s %6s %7s%n", "Sign", "Now", "Fitted");
        int at = 0;
        for (Map.Entry<String, Double> sign : current.entrySet()) {
            System.out.printf("%-26s %6.2f %7.2f%n", sign.getKey(), sign.getValue(), fitted.getEntry(at++) / unit);
        }
        for (int oneIn : new int[] {2, 10, 50}) {
            double score = (-Math.log(oneIn - 1.0) - fitted.getEntry(at)) / unit;
            System.out.printf("A fitted score of %.1f is right 1 time in %d.%n", score, oneIn);
        }
    }
}
