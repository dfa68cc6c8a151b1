package dev.wordyard.benchmarks.terms;

import java.util.List;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.LUDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealVector;

/** Logistic regression by Newton's method, with a penalty on the distance from given weights. */
final class Regression {
    private static final int MOST_STEPS = 50;
    private static final double SETTLED = 1e-6;
    /** A full step from far away can overshoot into certainty, where the slope is nil. */
    private static final double LONGEST_STEP = 2;

    record Row(RealVector measures, boolean label) {}

    private Regression() {}

    /** @param stiffness how firmly each weight is held to {@code start}; above 0 */
    static RealVector fit(List<Row> rows, RealVector start, double stiffness) {
        int size = start.getDimension();
        RealVector weights = start;
        for (int step = 0; step < MOST_STEPS; step++) {
            RealVector slope = weights.subtract(start).mapMultiply(stiffness);
            double[][] curvature = MatrixUtils.createRealIdentityMatrix(size)
                    .scalarMultiply(stiffness)
                    .getData();
            for (Row row : rows) {
                double chance = chance(weights, row);
                slope.combineToSelf(1, chance - (row.label() ? 1 : 0), row.measures());
                addOuterProduct(curvature, row.measures().toArray(), chance * (1 - chance));
            }
            RealVector change = new LUDecomposition(MatrixUtils.createRealMatrix(curvature))
                    .getSolver()
                    .solve(slope);
            weights = weights.subtract(change.mapMultiply(Math.min(1, LONGEST_STEP / change.getLInfNorm())));
            if (change.getLInfNorm() < SETTLED) {
                break;
            }
        }
        return new ArrayRealVector(weights);
    }

    /** The mean of minus the log of the chance given to each row's label. */
    static double loss(List<Row> rows, RealVector weights) {
        return rows.stream()
                .mapToDouble(row -> -Math.log(row.label() ? chance(weights, row) : 1 - chance(weights, row)))
                .average()
                .orElse(Double.NaN);
    }

    private static double chance(RealVector weights, Row row) {
        return 1 / (1 + Math.exp(-weights.dotProduct(row.measures())));
    }

    private static void addOuterProduct(double[][] sum, double[] vector, double factor) {
        for (int row = 0; row < vector.length; row++) {
            for (int column = 0; vector[row] != 0 && column < vector.length; column++) {
                sum[row][column] += factor * vector[row] * vector[column];
            }
        }
    }
}
