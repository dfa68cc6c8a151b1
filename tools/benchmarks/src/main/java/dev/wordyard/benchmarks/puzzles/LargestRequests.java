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
import dev.wordyard.engine.words.ListLanguage;
import dev.wordyard.lambda.Events;
import dev.wordyard.lambda.Platform;
import dev.wordyard.library.pictures.PictureSearch;
import dev.wordyard.puzzles.PuzzlesHandler;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints 50 copies of the heaviest lists, and the heaviest books, in a JVM that starts cold. */
public final class LargestRequests {
    private static final List<Entry> ENGLISH = BuiltInCategories.in(Language.ENGLISH).stream()
            .flatMap(category -> category.entries().stream())
            .toList();
    private static final List<String> KINDS = List.of("word-search", "crossword");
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
        System.out.printf("%-44s %-12s %6s %8s %8s %9s%n", "", "", "status", "seconds", "on CPU", "reply MB");
        copies("30 words", "crossword", ENGLISH.stream().limit(30).toList());
        print(
                "30 copies of 20 pictures",
                "crossword",
                "crossword",
                Map.of("words", pictured(20), "format", "pdf", "copies", 30));
        for (int length : List.of(3, 5, 8, Limits.LETTERS_PER_TERM)) {
            copies("500 words of " + length + " letters", () -> invent(length));
        }
        copies("500 Arabic words", () -> Entry.of(drawn('ث', 16, 5), arabicClue()));
        copies("500 Chinese words", () -> Entry.of(drawn('一', 3000, 4), drawn('一', 3000, 20)));
        book("20 words", 20, () -> random.pick(ENGLISH));
        book("50 words of 12 letters", 50, () -> invent(12));
    }

    private static List<Map<String, String>> pictured(int count) {
        PictureSearch search = PictureSearch.in(ListLanguage.of("en")).orElseThrow();
        return ENGLISH.stream()
                .map(entry -> entry.term().display())
                .flatMap(word -> search.propose(word).stream().limit(1).map(id -> Map.of("word", word, "picture", id)))
                .limit(count)
                .toList();
    }

    private void copies(String name, Supplier<Entry> entry) {
        List<Entry> entries =
                Stream.generate(entry).limit(Limits.ENTRIES_PER_LIST).toList();
        KINDS.forEach(kind -> copies(name, kind, entries));
    }

    private void copies(String name, String kind, List<Entry> entries) {
        print(
                "50 copies of " + name,
                kind,
                kind,
                Map.of("words", asJson(entries), "format", "pdf", "copies", Limits.COPIES_PER_PRINT));
    }

    private void book(String name, int words, Supplier<Entry> entry) {
        for (String kind : KINDS) {
            List<Map<String, Object>> puzzles = Stream.generate(() -> Map.<String, Object>of(
                            "type",
                            kind,
                            "words",
                            asJson(Stream.generate(entry).limit(words).toList())))
                    .limit(100)
                    .toList();
            print("A book of 100 with " + name, kind, "book", Map.of("puzzles", puzzles));
        }
    }

    /** Random letters out of so many from the first. */
    private String drawn(char first, int among, int length) {
        return Stream.generate(() -> Character.toString(first + random.nextInt(among)))
                .limit(length)
                .collect(Collectors.joining());
    }

    /** Nearly every word is new, and so must be shaped. */
    private String arabicClue() {
        return Stream.generate(() -> drawn('ث', 16, 4))
                .limit(Limits.CHARACTERS_PER_CLUE / 5)
                .collect(Collectors.joining(" "));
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

    private static List<Map<String, String>> asJson(List<Entry> entries) {
        return entries.stream()
                .map(entry -> Map.of("word", entry.term().display(), "clue", entry.definition()))
                .toList();
    }

    private void print(String name, String kind, String route, Map<String, Object> fields) {
        Map<String, Object> request = new HashMap<>(fields);
        request.putAll(Map.of("seed", 1, "showClues", true));
        String body = Json.write(request);
        APIGatewayV2HTTPEvent event = Events.of(
                "POST", "/api/puzzles/" + route, Map.of(), body.getBytes(StandardCharsets.UTF_8), "127.0.0.1");
        long start = System.nanoTime();
        long cpuStart = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        APIGatewayV2HTTPResponse reply = handler.handleRequest(event, null);
        System.out.printf(
                "%-44s %-12s %6d %8.1f %8.1f %9.1f%n",
                name,
                kind,
                reply.getStatusCode(),
                (System.nanoTime() - start) / 1e9,
                (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - cpuStart) / 1e9,
                reply.getBody().length() / 1e6);
    }
}
