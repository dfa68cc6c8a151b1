package dev.wordyard.library.lists;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** The stream idioms that the reader uses on nearly every line. */
final class Items {
    private Items() {}

    static <T> List<T> where(List<T> items, Predicate<T> test) {
        return items.stream().filter(test).toList();
    }

    static <T, R> List<R> each(List<T> items, Function<T, R> change) {
        return items.stream().map(change).toList();
    }

    static <T> List<T> firstOf(List<T> items, int most) {
        return items.subList(0, Math.min(most, items.size()));
    }

    /** 0 of no items. */
    static <T> double share(List<T> items, Predicate<T> test) {
        return items.isEmpty() ? 0 : (double) where(items, test).size() / items.size();
    }

    /** The first of those that come most often. */
    static <T> Optional<T> commonest(List<T> items) {
        Map<T, Integer> counts = new LinkedHashMap<>();
        items.forEach(item -> counts.merge(item, 1, Integer::sum));
        return counts.entrySet().stream().max(Map.Entry.comparingByValue()).map(Map.Entry::getKey);
    }

    static int distinct(List<?> items) {
        return Set.copyOf(items).size();
    }

    static List<Integer> below(int end) {
        return IntStream.range(0, end).boxed().toList();
    }
}
