package dev.wordyard.challenges;

import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.DocumentView;
import dev.wordyard.content.ListStore;
import dev.wordyard.content.ListView;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Database;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameStore;
import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Everything that a player owns, as one list that exporting and deleting both go through. */
final class OwnedData {
    /**
     * One thing that is owned.
     *
     * @param key its place in its section, which nothing changes
     * @param content reads it as its owner may see it, and gives nothing if it has gone
     */
    record Item(String key, Supplier<Optional<JsonRecord>> content, Runnable delete) {}

    /** Things of one kind, listed only when asked for, in a fixed order, from after a key or from "" for all. */
    record Section(String name, Function<String, Stream<Item>> itemsAfter) {
        /** For things of which a player has few enough to list them all. */
        static Section sorted(String name, Supplier<Stream<Item>> all) {
            return new Section(
                    name,
                    after -> all.get()
                            .filter(item -> item.key().compareTo(after) > 0)
                            .sorted(Comparator.comparing(Item::key)));
        }
    }

    private static final Pattern GAME_KEY = Pattern.compile("(\\d{1,15})-([0-9a-f-]{36})");

    private record ExportedGame(@Inline HistoryEntry entry, JsonRecord state) implements JsonRecord {}

    private final ChallengeStore challenges;
    private final GameKinds kinds;
    private final GameStore gameStore;
    private final Games games;
    private final ListStore lists;
    private final DocumentStore documents;
    private final Clock clock;

    OwnedData(Database database, Clock clock, GameKinds kinds, ChallengeStore challenges) {
        this.challenges = challenges;
        this.kinds = kinds;
        this.gameStore = new GameStore(database, clock);
        this.games = new Games(database, kinds, clock);
        this.lists = new ListStore(database, clock);
        this.documents = new DocumentStore(database, clock);
        this.clock = clock;
    }

    /** Challenges come before games, so that a shared game is never deleted from under its challenge. */
    List<Section> of(PlayerId owner) {
        return List.of(
                Section.sorted(
                        "challenges", () -> challenges.listedIds(owner).stream().map(id -> challenge(owner, id))),
                Section.sorted(
                        "documents", () -> documents.summaries(owner).stream().map(each -> document(owner, each.id()))),
                new Section(
                        "games",
                        after -> gameStore.oldestFirst(owner, positionOf(after)).map(this::game)),
                Section.sorted("lists", () -> lists.summaries(owner).stream().map(each -> list(owner, each.id()))));
    }

    /** Deletes what no section lists: the pieces left by uploads that were cut short. */
    void deleteRemnants(PlayerId owner) {
        lists.deleteAll(owner);
        documents.deleteAll(owner);
    }

    private Item challenge(PlayerId owner, String id) {
        return new Item(
                id,
                () -> challenges
                        .find(id)
                        .filter(found -> found.isOwnedBy(owner))
                        .map(found -> ChallengeView.of(found.details(), kinds, clock.instant())),
                () -> challenges.delete(owner, id));
    }

    /** A game goes out as its player's own view, which keeps the answers back until it is over. */
    private Item game(GameInfo info) {
        return new Item(
                info.startedAt().toEpochMilli() + "-" + info.id(),
                () -> gameStore
                        .find(info.id())
                        .filter(game -> !game.info().isErased())
                        .map(game -> new ExportedGame(
                                HistoryEntry.of(game.info()), games.open(game).view())),
                () -> deleteGame(info));
    }

    private static Optional<GameStore.Position> positionOf(String key) {
        if (key.isEmpty()) {
            return Optional.empty();
        }
        Matcher parts = GAME_KEY.matcher(key);
        if (!parts.matches()) {
            throw Export.badCursor();
        }
        return Optional.of(
                new GameStore.Position(parts.group(2), Instant.ofEpochMilli(Long.parseLong(parts.group(1)))));
    }

    /** An attempt at a challenge leaves a tombstone, or its player could read the answers, delete it and join again. */
    private void deleteGame(GameInfo info) {
        if (info.challengeId().flatMap(challenges::find).isPresent()) {
            gameStore.find(info.id()).ifPresent(gameStore::erase);
        } else {
            gameStore.delete(info.id());
        }
    }

    private Item list(PlayerId owner, String id) {
        return new Item(id, () -> lists.find(owner, id).map(ListView::of), () -> lists.deleteIfOwned(owner, id));
    }

    private Item document(PlayerId owner, String id) {
        return new Item(
                id, () -> documents.find(owner, id).map(DocumentView::of), () -> documents.deleteIfOwned(owner, id));
    }
}
