package dev.wordyard.challenges;

import dev.wordyard.content.WordSources;
import dev.wordyard.core.Caller;
import dev.wordyard.core.Entropy;
import dev.wordyard.core.json.Fields;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Retries;
import dev.wordyard.dynamo.Table;
import dev.wordyard.engine.words.BuiltInCategories;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.engine.words.Language;
import dev.wordyard.games.Draft;
import dev.wordyard.games.Freshness;
import dev.wordyard.games.GameKind;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.NewGame;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** One challenge a day for each game and language, drawn from secret randomness when it is first asked for. */
final class DailyPuzzles {
    private static final int DAYS_APART = 30;

    private final ChallengeStore store;
    private final Table<DailyLedger.Row> ledgers;
    private final WordSources sources;
    private final Clock clock;

    DailyPuzzles(Database database, Clock clock, ChallengeStore store) {
        this.store = store;
        this.ledgers = database.table("CHALLENGES_TABLE", DailyLedger.Row.SCHEMA);
        this.sources = new WordSources(database, clock);
        this.clock = clock;
    }

    /** The puzzle of the date that the query names, or else of today in UTC. */
    Challenge find(GameKind<?, ?> kind, Fields query) {
        Instant now = clock.instant();
        LocalDate day = query.find("date").map(Days::dateOf).orElse(LocalDate.ofInstant(now, ZoneOffset.UTC));
        Language language = query.language();
        return store.find(ChallengeIds.daily(day, kind.type(), language)).orElseGet(() -> {
            if (day.isAfter(Days.latest(now)) || day.isBefore(Days.earliest(now))) {
                throw query.get("date").mustBe("from " + Days.earliest(now) + " to " + Days.latest(now));
            }
            return Retries.until(() -> drawOnce(kind, language, day));
        });
    }

    /** Nothing when another draw came first. */
    private Optional<Challenge> drawOnce(GameKind<?, ?> kind, Language language, LocalDate day) {
        Optional<DailyLedger> ledger =
                ledgers.find(DailyLedger.Row.keyOf(kind.type(), language)).map(DailyLedger.Row::toLedger);
        // Whoever drew it may not have got as far as storing it.
        ledger.map(DailyLedger::lastDraw)
                .filter(last -> !store.isTaken(last.id()))
                .ifPresent(store::insert);
        return store.find(ChallengeIds.daily(day, kind.type(), language)).or(() -> {
            DailyLedger next = draw(kind, language, day, ledger);
            boolean first = ledger.map(old -> ledgers.putIfUnchanged(
                            DailyLedger.Row.of(next),
                            DailyLedger.Row.LATEST,
                            AttributeValue.fromS(old.latest().id())))
                    .orElseGet(() -> ledgers.putIfAbsent(DailyLedger.Row.of(next)));
            return first ? store.insert(next.lastDraw()) : Optional.empty();
        });
    }

    private DailyLedger draw(GameKind<?, ?> kind, Language language, LocalDate day, Optional<DailyLedger> ledger) {
        if (kind.freshness() != Freshness.NEW_ANSWERS) {
            Stream<Entry> around =
                    kind.freshness() == Freshness.NEW_CLUES ? entriesAround(kind, language, day) : Stream.empty();
            return ledgerOf(
                    day, create(kind, language, around.map(Entry::definition).toList()), List.of());
        }
        // Puzzles from before there was a ledger count too, as far as they are near.
        List<String> used =
                ledger.map(DailyLedger::answers).orElseGet(() -> answersOf(entriesAround(kind, language, day)));
        Draft<?, ?> draft = create(kind, language, used);
        if (used.containsAll(answersOf(draft.entries().stream()))) {
            used = used.subList(used.size() - Math.min(DAYS_APART, used.size() / 2), used.size());
            draft = create(kind, language, used);
        }
        return ledgerOf(
                day,
                draft,
                Stream.concat(used.stream(), answersOf(draft.entries().stream()).stream())
                        .toList());
    }

    private static List<String> answersOf(Stream<Entry> entries) {
        return entries.map(entry -> entry.term().key()).toList();
    }

    /** Later days too, since the archive's puzzles are drawn in any order. */
    private Stream<Entry> entriesAround(GameKind<?, ?> kind, Language language, LocalDate day) {
        GameKinds kinds = new GameKinds(List.of(kind));
        return store.findAll(day.minusDays(DAYS_APART)
                        .datesUntil(day.plusDays(DAYS_APART + 1L))
                        .map(near -> ChallengeIds.daily(near, kind.type(), language))
                        .toList())
                .flatMap(near -> kinds.restore(near.label(), near.puzzle()).entries().stream());
    }

    /** A game with routes of its own must be given its words. The others draw a category, or have words of their own. */
    private Draft<?, ?> create(GameKind<?, ?> kind, Language language, List<String> spent) {
        Map<String, Object> options = new HashMap<>(Map.of("language", language.code()));
        if (kind.hasOwnRoutes()) {
            options.put(
                    "category_id",
                    Entropy.random().pick(BuiltInCategories.in(language)).id());
        }
        return kind.create(new NewGame(Caller.ANONYMOUS, Fields.of(options), sources).asDaily(Set.copyOf(spent)));
    }

    private DailyLedger ledgerOf(LocalDate day, Draft<?, ?> draft, List<String> answers) {
        Instant midnight = day.plusDays(1).atStartOfDay().toInstant(ZoneOffset.UTC);
        Challenge daily = Challenge.of(
                ChallengeIds.daily(day, draft.label().type(), draft.label().language()),
                Optional.empty(),
                new Challenge.Origin(day.toString(), 0, false),
                new ChallengeSettings(Optional.empty(), Optional.of(midnight), Optional.empty(), false),
                draft,
                Optional.empty(),
                clock);
        return new DailyLedger(answers, daily.details(), daily.puzzle());
    }
}
