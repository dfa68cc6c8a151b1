package dev.wordyard.challenges;

import dev.wordyard.core.json.Json;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A challenge's results as a spreadsheet in one language. */
record ResultsCsv(Language language) {
    private static final List<String> COLUMNS =
            List.of("name", "status", "score", "seconds", "startedAt", "missedWords");

    byte[] write(Results results) {
        List<List<@Nullable Object>> rows = new ArrayList<>();
        rows.add(new ArrayList<>(COLUMNS.stream().map(this::text).toList()));
        results.entries().forEach(entry -> rows.add(row(results, entry)));
        return CsvWriter.write(language, rows);
    }

    private List<@Nullable Object> row(Results results, GameInfo entry) {
        Optional<Outcome> outcome = entry.outcome().filter(ended -> !entry.isErased());
        return Arrays.<@Nullable Object>asList(
                results.nameOf(entry),
                text(entry.isErased() ? "erased" : Json.nameOf(Status.of(entry))),
                outcome.map(Outcome::score).orElse(null),
                outcome.map(ended -> ended.time().toSeconds()).orElse(null),
                entry.startedAt(),
                // An empty cell would say that nothing was missed.
                results.answersWithheld() && outcome.isPresent()
                        ? text("withheld")
                        : String.join(", ", results.missedIn(entry)));
    }

    private String text(String key) {
        return language.text("results." + key);
    }
}
