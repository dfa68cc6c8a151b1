package dev.wordyard.challenges;

import dev.wordyard.platform.Platform;
import dev.wordyard.platform.games.GameKinds;
import dev.wordyard.platform.games.Games;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.store.DocumentStore;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameStore;
import dev.wordyard.platform.store.ListStore;
import java.net.HttpURLConnection;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Everything that a player owns, as one list that exporting and deleting both go through. */
final class Possessions {
    /**
     * One thing that is owned.
     *
     * @param key its place in its section, which nothing changes
     * @param content reads it as its owner may see it, and gives nothing if it has gone
     */
    record Item(String key, Supplier<Optional<JsonObject>> content, Runnable delete) {}

    /** Things of one kind, listed only when asked for. */
    record Section(String name, Supplier<Stream<Item>> items) {}

    private final ChallengeStore challenges;
    private final GameStore gameStore;
    private final Games games;
    private final ListStore lists;
    private final DocumentStore documents;
    private final Clock clock;

    Possessions(Platform platform, GameKinds kinds, ChallengeStore challenges) {
        this.challenges = challenges;
        this.gameStore = platform.gameStore();
        this.games = platform.games(kinds);
        this.lists = platform.lists();
        this.documents = platform.documents();
        this.clock = platform.clock();
    }

    /** Challenges come before games, so that a shared game is never deleted from under its challenge. */
    List<Section> of(PlayerId owner) {
        return List.of(
                new Section(
                        "challenges", () -> challenges.listedIds(owner).stream().map(id -> challenge(owner, id))),
                new Section(
                        "documents", () -> documents.summaries(owner).stream().map(each -> document(owner, each.id()))),
                new Section("games", () -> gameStore.history(owner).map(this::game)),
                new Section("lists", () -> lists.summaries(owner).stream().map(each -> list(owner, each.id()))));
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
                        .map(found -> found.view(clock.instant())),
                () -> challenges.delete(owner, id));
    }

    /** A game goes out as its player's own view, which keeps the answers back until it is over. */
    private Item game(GameInfo info) {
        return new Item(
                info.startedAt().toEpochMilli() + "-" + info.id(),
                () -> gameStore
                        .find(info.id())
                        .map(game -> Profile.view(game.info())
                                .with("state", games.open(game).view())),
                () -> gameStore.delete(info.id()));
    }

    private Item list(PlayerId owner, String id) {
        return shelved(id, () -> lists.get(owner, id).toJson(), () -> lists.delete(owner, id));
    }

    private Item document(PlayerId owner, String id) {
        return shelved(id, () -> documents.get(owner, id).toJson(), () -> documents.delete(owner, id));
    }

    /** The library refuses an id that another request has just deleted, which here is no fault. */
    private static Item shelved(String id, Supplier<JsonObject> content, Runnable delete) {
        return new Item(
                id,
                () -> unlessGone(content),
                () -> unlessGone(() -> {
                    delete.run();
                    return id;
                }));
    }

    private static <T> Optional<T> unlessGone(Supplier<T> call) {
        try {
            return Optional.of(call.get());
        } catch (ApiException refusal) {
            if (refusal.status() != HttpURLConnection.HTTP_NOT_FOUND) {
                throw refusal;
            }
            return Optional.empty();
        }
    }
}
