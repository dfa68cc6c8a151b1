package dev.wordyard.terms;

import java.util.List;
import java.util.stream.IntStream;

/** Lets several sources take turns, so that each is represented. */
public final class Interleaving {
    private Interleaving() {}

    /** The first of each list, then the second of each, and so on. */
    public static <T> List<T> of(List<List<T>> lists) {
        int longest = lists.stream().mapToInt(List::size).max().orElse(0);
        return IntStream.range(0, longest)
                .boxed()
                .flatMap(rank ->
                        lists.stream().filter(list -> rank < list.size()).map(list -> list.get(rank)))
                .toList();
    }
}
