package dev.wordyard.challenges;

import dev.wordyard.core.json.JsonRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.SortedSet;
import java.util.TreeSet;

/** A set of numbers as the gaps between them, which are short to write. The first gap is from zero. */
record NumberSet(List<Long> gaps) implements JsonRecord {
    static final NumberSet EMPTY = new NumberSet(List.of());

    static NumberSet of(SortedSet<Long> numbers) {
        List<Long> gaps = new ArrayList<>();
        long last = 0;
        for (long number : numbers) {
            gaps.add(number - last);
            last = number;
        }
        return new NumberSet(gaps);
    }

    NavigableSet<Long> numbers() {
        NavigableSet<Long> numbers = new TreeSet<>();
        gaps.forEach(gap -> numbers.add(gap + (numbers.isEmpty() ? 0 : numbers.last())));
        return numbers;
    }
}
