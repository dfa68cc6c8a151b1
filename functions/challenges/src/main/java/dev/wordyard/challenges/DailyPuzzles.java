package dev.wordyard.challenges;

import dev.wordyard.content.WordSources;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.json.Fields;
import dev.wordyard.dynamo.Database;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.Draft;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.NewGame;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Optional;

/** One challenge a day (UTC) for each game and language, made when it is first asked for. */
final class DailyPuzzles {
    private final ChallengeStore store;

    private final WordSources sources;
    private final Clock clock;

    DailyPuzzles(Database database, Clock clock, ChallengeStore store) {
        this.store = store;
        this.sources = new WordSources(database, clock);
        this.clock = clock;
    }

    /** First requests that come together each draw a puzzle, and all answer with the one that is stored. */
    Challenge today(GameKind<?, ?> kind, Language language) {
        LocalDate today = LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
        String id = ChallengeIds.daily(today, kind.type(), language);
        return store.find(id)
                .or(() -> store.insert(lastingTheDay(id, today, draw(kind, language))))
                .orElseThrow();
    }

    private Challenge lastingTheDay(String id, LocalDate day, Draft<?, ?> draft) {
        Instant midnight = day.plusDays(1).atStartOfDay().toInstant(ZoneOffset.UTC);
        ChallengeSettings settings =
                new ChallengeSettings(Optional.empty(), Optional.of(midnight), Optional.empty(), false);
        return Challenge.of(
                id, Optional.empty(), new Challenge.Origin(day.toString(), 0, false), settings, draft, clock);
    }

    /** Under the shared routes a game draws a category by itself, or has words of its own. */
    private Draft<?, ?> draw(GameKind<?, ?> kind, Language language) {
        int category = Entropy.random().pick(BuiltInCategories.in(language)).id();
        Fields options = Fields.of(
                kind.hasOwnRoutes()
                        ? Map.of("language", language.code(), "category_id", category)
                        : Map.of("language", language.code()));
        return kind.create(new NewGame(Caller.ANONYMOUS, options, sources));
    }
}
