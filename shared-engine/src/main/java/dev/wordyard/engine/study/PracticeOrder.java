package dev.wordyard.engine.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Which terms to practise first. */
public final class PracticeOrder {
    private PracticeOrder() {}

    /**
     * Four groups: the missed terms, those due, the new ones and the rest. New terms keep their order, and in the
     * other groups the likeliest to be forgotten come first.
     */
    public static <T> List<List<T>> groups(List<T> terms, Function<T, Optional<Memory>> memoryOf, long now) {
        record Met<T>(T term, Memory memory) {}
        List<T> unmet = new ArrayList<>();
        List<Met<T>> met = new ArrayList<>();
        for (T term : terms) {
            memoryOf.apply(term).ifPresentOrElse(memory -> met.add(new Met<>(term, memory)), () -> unmet.add(term));
        }
        met.sort(Comparator.<Met<T>>comparingDouble(each -> each.memory().recallChance(now))
                .thenComparingDouble(each -> each.memory().model().stability()));

        List<T> missed = new ArrayList<>();
        List<T> due = new ArrayList<>();
        List<T> rest = new ArrayList<>();
        for (Met<T> each : met) {
            List<T> group = each.memory().missed() ? missed : each.memory().isDue(now) ? due : rest;
            group.add(each.term());
        }
        return List.of(missed, due, unmet, rest);
    }
}
