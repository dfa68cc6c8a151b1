package dev.wordyard.benchmarks.puzzles;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import dev.wordyard.core.Limits;
import dev.wordyard.core.Settings;
import dev.wordyard.core.json.Json;
import dev.wordyard.engine.game.SeededRandom;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.lambda.Events;
import dev.wordyard.lambda.Platform;
import dev.wordyard.puzzles.PuzzlesHandler;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints 50 copies of the heaviest lists, in a JVM that starts cold. */
public final class LargestRequests {
    private static final List<Entry> ENGLISH = BuiltInCategories.in(Language.ENGLISH).stream()
            .flatMap(category -> category.entries().stream())
            .toList();
    private static final String LETTERS =
            ENGLISH.stream().map(entry -> entry.term().text()).collect(Collectors.joining());

    // With no rate limit set, the function never calls its database.
    private final PuzzlesHandler handler = new PuzzlesHandler(Platform.of(
            new Settings(Map.of("AWS_REGION", "local", "DYNAMODB_ENDPOINT", "http://127.0.0.1")),
            Clock.systemUTC(),
            line -> {}));
    private final SeededRandom random = SeededRandom.of(1);

    private LargestRequests() {}

    public static void main(String[] arguments) {
        new LargestRequests().run();
    }

    private void run() {
        System.out.printf(
                "%-28s %-12s %6s %8s %8s %9s%n", "50 copies of", "", "status", "seconds", "on CPU", "reply MB");
        print(
                "30 words",
                "crossword",
                ENGLISH.stream().limit(30).map(LargestRequests::asJson).toList());
        for (int length : List.of(3, 5, 8, Limits.LETTERS_PER_TERM)) {
            List<Map<String, String>> words = Stream.generate(() -> asJson(invent(length)))
                    .limit(Limits.ENTRIES_PER_LIST)
                    .toList();
            print("500 words of " + length + " letters", "word-search", words);
            print("500 words of " + length + " letters", "crossword", words);
        }
    }

    /** Letters as common as in English, under the longest clue. */
    private Entry invent(int length) {
        StringBuilder word = new StringBuilder();
        while (word.length() < length) {
            word.append(LETTERS.charAt(random.nextInt(LETTERS.length())));
        }
        StringBuilder clue = new StringBuilder();
        while (clue.length() < Limits.CHARACTERS_PER_CLUE) {
            clue.append(random.pick(ENGLISH).definition()).append(". ");
        }
        return Entry.of(word.toString(), clue.substring(0, Limits.CHARACTERS_PER_CLUE));
    }

    private static Map<String, String> asJson(Entry entry) {
        return Map.of("word", entry.term().display(), "clue", entry.definition());
    }

    private void print(String name, String kind, List<Map<String, String>> words) {
        String body = Json.write(Map.of(
                "words", words, "seed", 1, "format", "pdf", "showClues", true, "copies", Limits.COPIES_PER_PRINT));
        APIGatewayV2HTTPEvent event =
                Events.of("POST", "/api/puzzles/" + kind, Map.of(), body.getBytes(StandardCharsets.UTF_8), "127.0.0.1");
        long start = System.nanoTime();
        long cpuStart = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        APIGatewayV2HTTPResponse reply = handler.handleRequest(event, null);
        System.out.printf(
                "%-28s %-12s %6d %8.1f %8.1f %9.1f%n",
                name,
                kind,
                reply.getStatusCode(),
                (System.nanoTime() - start) / 1e9,
                (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpuStart) / 1e9,
                reply.getBody().length() / 1e6);
    }
}
