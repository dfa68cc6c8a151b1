package dev.wordyard.benchmarks.moves;

import dev.wordyard.local.RouteKey;
import dev.wordyard.local.Template;
import dev.wordyard.local.Throttle;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** An hour in which every route is held at its throttle by its costliest request. The argument is the project's folder. */
public final class WorstBill {
    /** The game that the heaviest list makes. */
    private static final int GAME_KB = 207;

    private static final int DOCUMENT_KB = 2048;
    /** By default a table serves no more read units than this in a second, and no more write units. */
    private static final double TABLE_QUOTA = 40_000;

    private record Costliest(double seconds, int readKb, int writtenKb) {}

    /** Estimates, by tier. */
    private static final Map<String, Costliest> COSTLIEST = Map.of(
            "moves", new Costliest(0.1, GAME_KB, GAME_KB),
            "polls", new Costliest(0.1, GAME_KB, 0),
            "reads", new Costliest(0.5, DOCUMENT_KB, 1),
            "starts", new Costliest(2, DOCUMENT_KB, GAME_KB),
            "reports", new Costliest(28, 1000 * GAME_KB, 1000 * GAME_KB),
            "makes", new Costliest(28, DOCUMENT_KB, GAME_KB),
            "previews", new Costliest(5, 0, 1),
            "searches", new Costliest(10, 0, 1),
            "uploads", new Costliest(28, DOCUMENT_KB, DOCUMENT_KB),
            "other", new Costliest(0.5, GAME_KB, 1));

    private WorstBill() {}

    public static void main(String[] arguments) {
        Template template = Template.of(Path.of(arguments[0]));
        for (String scale : Throttle.scalesOf(template)) {
            Map<RouteKey, Throttle> throttles = Throttle.allOf(template, scale);
            Map<String, Double> rates = new TreeMap<>();
            Map<String, Integer> megabytes = new TreeMap<>();
            for (Template.Function function : template.functions()) {
                int memory = Integer.parseInt(
                        template.properties(function.name()).at("MemorySize").text());
                for (RouteKey route : function.routes()) {
                    Throttle throttle = Objects.requireNonNull(throttles.get(route));
                    rates.merge(throttle.tier(), (double) throttle.rate(), Double::sum);
                    megabytes.merge(throttle.tier(), memory, Math::max);
                }
            }
            double total = 0;
            for (Map.Entry<String, Double> tier : rates.entrySet()) {
                double dollars = ofAnHour(tier.getKey(), tier.getValue(), megabytes.getOrDefault(tier.getKey(), 0));
                System.out.printf("%-8s %-10s %6.0f a second  $%.0f%n", scale, tier.getKey(), tier.getValue(), dollars);
                total += dollars;
            }
            System.out.printf("%-8s at most $%.0f an hour%n%n", scale, total);
        }
    }

    private static double ofAnHour(String tier, double rate, int megabytes) {
        Costliest request = Objects.requireNonNull(COSTLIEST.get(tier), "Add the tier " + tier + " to COSTLIEST");
        double readUnits = Math.min(Math.ceil(request.readKb() / 4.0), TABLE_QUOTA / rate);
        double writeUnits = Math.min(request.writtenKb(), TABLE_QUOTA / rate);
        return rate * 3600 / 1e6 * Prices.ofAMillion(request.seconds(), megabytes, readUnits, writeUnits);
    }
}
