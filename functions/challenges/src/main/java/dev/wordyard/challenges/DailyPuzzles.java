package dev.wordyard.challenges;

import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.platform.Platform;
import dev.wordyard.platform.games.Draft;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Setup;
import dev.wordyard.platform.games.WordSources;
import dev.wordyard.platform.http.Json;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.runtime.Entropy;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Optional;

/** One challenge a day (UTC) for each game and language, made when it is first asked for. */
final class DailyPuzzles {
    private final ChallengeStore store;
    private final GameKinds kinds;
    private final WordSources sources;
    private final Clock clock;

    DailyPuzzles(Platform platform, GameKinds kinds, ChallengeStore store) {
        this.store = store;
        this.kinds = kinds;
        this.sources = platform.wordSources();
        this.clock = platform.clock();
    }

    /** First requests that come together each draw a puzzle, and all answer with the one that is stored. */
    Challenge today(Request request) {
        String type = kinds.chosenIn(request.query()).type();
        Language language = request.query().language();
        LocalDate today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
        String id = ChallengeIds.daily(today, type, language);
        return store.find(id)
                .or(() -> store.insert(lastingTheDay(id, today, draw(request, type, language))))
                .orElseThrow();
    }

    private Challenge lastingTheDay(String id, LocalDate day, Draft<?, ?> draft) {
        Instant midnight = day.plusDays(1).atStartOfDay().toInstant(ZoneOffset.UTC);
        Terms terms = new Terms(Optional.empty(), Optional.of(midnight), false);
        return Challenge.of(id, Optional.empty(), new Challenge.Origin(day.toString(), 0, false), terms, draft, clock);
    }

    /** Nothing else of the request reaches the puzzle. A game that has words of its own ignores the category. */
    private Draft<?, ?> draw(Request request, String type, Language language) {
        int category = Entropy.random().pick(BuiltInCategories.in(language)).id();
        JsonObject options =
                Json.object().with("type", type).with("language", language).with("category_id", category);
        return kinds.create(new Setup(request, options.toFields(), sources));
    }
}
