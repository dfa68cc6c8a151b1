package dev.wordyard.challenges;

import dev.wordyard.challenges.roster.ClassStore;
import dev.wordyard.content.DocumentStore;
import dev.wordyard.content.DocumentView;
import dev.wordyard.content.ListStore;
import dev.wordyard.content.ListView;
import dev.wordyard.content.PictureStore;
import dev.wordyard.content.SourceId;
import dev.wordyard.content.TermSetStore;
import dev.wordyard.content.TermSetView;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.games.Games;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.TotalsStore;
import java.time.Instant;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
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
    record Item(String key, Supplier<Optional<JsonRecord>> content, Predicate<TimeLimit> delete) {
        /** For a thing that is deleted at once. Any other says whether it has all gone within the time. */
        Item(String key, Supplier<Optional<JsonRecord>> content, Runnable delete) {
            this(key, content, limit -> {
                delete.run();
                return true;
            });
        }
    }

    private record ExportedClass(@Inline ClassView roster, Gradebook gradebook) implements JsonRecord {}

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

    private record ExportedDocument(
            @Inline DocumentView document, @Inline Optional<TermSetView> terms) implements JsonRecord {}

    private final Services services;
    private final TermSetStore termSets;
    private final PictureStore pictures;
    private final ChallengeStore challenges;
    private final ClassStore classes;
    private final GameStore gameStore;
    private final Games games;
    private final TotalsStore totals;
    private final ListStore lists;
    private final DocumentStore documents;

    OwnedData(Services services) {
        this.services = services;
        this.pictures = new PictureStore(services.database());
        this.termSets = new TermSetStore(services.database(), services.clock());
        this.challenges = services.challenges();
        this.classes = services.classes();
        this.gameStore = services.games();
        this.games = new Games(services.database(), services.kinds(), services.clock());
        this.totals = new TotalsStore(services.database(), services.clock());
        this.lists = new ListStore(services.database(), services.clock());
        this.documents = new DocumentStore(services.database(), services.clock());
    }

    /** Challenges come before games, so that a shared game is never deleted from under its challenge. */
    List<Section> of(PlayerId owner) {
        return List.of(
                Section.sorted(
                        "challenges", () -> challenges.listedIds(owner).stream().map(id -> challenge(owner, id))),
                Section.sorted(
                        "classes", () -> classes.listedIds(owner).stream().map(id -> schoolClass(owner, id))),
                Section.sorted(
                        "documents", () -> documents.summaries(owner).stream().map(each -> document(owner, each.id()))),
                new Section(
                        "games",
                        after -> gameStore.oldestFirst(owner, positionOf(after)).map(this::game)),
                Section.sorted("lists", () -> lists.summaries(owner).stream().map(each -> list(owner, each.id()))),
                Section.sorted("pictures", () -> pictures.idsOf(owner).stream().map(id -> picture(owner, id))),
                Section.sorted(
                        "study", () -> services.study().studied(owner).stream().map(source -> study(owner, source))));
    }

    /** False when the time ran out first. A pupil's assignments stay: they are the class's to delete. */
    boolean delete(PlayerId owner, TimeLimit limit) {
        boolean done = of(owner).stream()
                .allMatch(section -> limit.allDone(
                        section.itemsAfter().apply(""), item -> item.delete().test(limit)));
        // Even when only some games have gone, the totals count them no longer.
        totals.deleteAll(owner);
        if (done) {
            // No section lists the pieces left by uploads that were cut short.
            lists.deleteAll(owner);
            documents.deleteAll(owner);
        }
        return done;
    }

    ClassDeletion classDeletion() {
        return new ClassDeletion(services, this::delete);
    }

    /** A teacher's export has the roster and the gradebook, and a pupil's has their own marks. */
    private Item schoolClass(PlayerId member, String id) {
        return new Item(
                id,
                () -> classes.find(id)
                        .<JsonRecord>flatMap(found -> found.isTaughtBy(member)
                                ? Optional.of(
                                        new ExportedClass(ClassView.of(found, member), Gradebook.of(found, services)))
                                : found.pupilOf(member).map(pupil -> Homework.of(found, pupil, services))),
                limit -> classDeletion().leaveOrDelete(member, id, limit));
    }

    private Item challenge(PlayerId owner, String id) {
        return new Item(
                id,
                () -> challenges
                        .find(id)
                        .filter(found -> found.isOwnedBy(owner))
                        .map(found -> services.view(found.details())),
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
        if (info.challengeId().flatMap(challenges::find).isEmpty()) {
            gameStore.delete(info.id());
        } else if (!ClassDeletion.isAssignment(info)) {
            gameStore.find(info.id()).ifPresent(gameStore::erase);
        }
    }

    private Item list(PlayerId owner, String id) {
        return new Item(id, () -> lists.find(owner, id).map(ListView::of), () -> lists.deleteIfOwned(owner, id));
    }

    private Item document(PlayerId owner, String id) {
        return new Item(
                id,
                () -> documents
                        .find(owner, id)
                        .map(found -> new ExportedDocument(
                                DocumentView.of(found), termSets.find(owner, id).map(TermSetView::of))),
                () -> documents.deleteIfOwned(owner, id));
    }

    private Item picture(PlayerId owner, String id) {
        record Exported(String id, String contentBase64) implements JsonRecord {}
        return new Item(
                id,
                () -> pictures.find(id)
                        .map(jpeg -> new Exported(id, Base64.getEncoder().encodeToString(jpeg))),
                () -> pictures.deleteIfOwned(owner, id));
    }

    private Item study(PlayerId owner, SourceId source) {
        return new Item(
                source.key(),
                () -> services.study().export(owner, source).map(JsonRecord.class::cast),
                () -> services.study().forget(owner, source));
    }
}
