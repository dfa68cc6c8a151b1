package dev.wordyard.tests.support;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Function;

/** Does something for many at the same moment. */
public final class Crowd {
    private Crowd() {}

    public static <T, R> List<R> each(List<T> members, Function<T, R> work) {
        ExecutorService threads = Executors.newFixedThreadPool(members.size());
        try {
            CompletableFuture<Void> start = new CompletableFuture<>();
            List<CompletableFuture<R>> results = members.stream()
                    .map(member -> start.thenApplyAsync(unused -> work.apply(member), threads))
                    .toList();
            start.complete(null);
            return results.stream().map(CompletableFuture::join).toList();
        } finally {
            threads.shutdown();
        }
    }
}
