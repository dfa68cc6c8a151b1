package dev.wordyard.study;

import dev.wordyard.content.SourceId;
import dev.wordyard.content.StudyItems;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.json.Json;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Retries;
import dev.wordyard.engine.study.Result;
import dev.wordyard.engine.study.Studied;
import dev.wordyard.games.GameKinds;
import dev.wordyard.games.Games;
import dev.wordyard.games.Session;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.StoredGame;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Study records, always with the latest results of their games. */
final class StudyStore {
    /** A game that was noted and is still missing after this many seconds was never stored. */
    private static final long PATIENCE = 3600;

    private record Played(StudyRecord.OpenGame noted, Session<?, ?> session) {
        /** Moves keep no times, so an unfinished game's results count from the earliest moment they can have. */
        long time() {
            return session.info().completedAt().map(Instant::getEpochSecond).orElse(noted.since());
        }

        List<Result> results() {
            return session.game() instanceof Studied studied ? studied.results() : List.of();
        }
    }

    private final StudyItems items;
    private final GameStore gameStore;
    private final Games games;
    private final Clock clock;

    StudyStore(Database database, GameKinds kinds, Clock clock) {
        this.items = new StudyItems(database);
        this.gameStore = new GameStore(database, clock);
        this.games = new Games(database, kinds, clock);
        this.clock = clock;
    }

    long now() {
        return clock.instant().getEpochSecond();
    }

    /** Writes nothing. */
    Optional<StudyRecord> find(PlayerId owner, SourceId source) {
        return items.find(owner, source).map(item -> withResults(recordIn(item)));
    }

    /** As they were stored, without the results that have come since. */
    Map<SourceId, StudyRecord> stored(PlayerId owner) {
        Map<SourceId, StudyRecord> all = new LinkedHashMap<>();
        items.all(owner).forEach(item -> all.put(item.source(), recordIn(item)));
        return all;
    }

    /** The change may be applied more than once. */
    StudyRecord update(PlayerId owner, SourceId source, UnaryOperator<StudyRecord> change) {
        return Retries.until(() -> {
            Optional<StudyItems.Item> item = items.find(owner, source);
            StudyRecord old = item.map(StudyStore::recordIn).orElse(StudyRecord.EMPTY);
            StudyRecord changed = change.apply(withResults(old));
            boolean kept = changed.equals(old) || items.replace(owner, source, item, Json.write(StudyForm.of(changed)));
            return kept ? Optional.of(changed) : Optional.empty();
        });
    }

    void delete(PlayerId owner, SourceId source) {
        items.delete(owner, source);
    }

    private StudyRecord withResults(StudyRecord stored) {
        Map<String, StoredGame> found = gameStore
                .findAll(stored.open().stream().map(StudyRecord.OpenGame::id).toList())
                .filter(game -> !game.info().isErased())
                .collect(Collectors.toMap(game -> game.info().id(), game -> game));
        StudyRecord study = stored;
        List<Played> played = new ArrayList<>();
        for (StudyRecord.OpenGame noted : stored.open()) {
            StoredGame game = found.get(noted.id());
            if (game != null) {
                played.add(new Played(noted, games.open(game)));
            } else if (now() - noted.since() > PATIENCE) {
                study = study.closing(noted);
            }
        }
        played.sort(Comparator.comparingLong(Played::time));
        for (Played game : played) {
            study = study.counting(game.noted(), game.results(), game.time(), now());
            study = game.session().game().isOver() ? study.closing(game.noted()) : study;
        }
        return study;
    }

    private static StudyRecord recordIn(StudyItems.Item item) {
        return Json.read(item.json(), StudyForm.class).toRecord();
    }
}
