package dev.wordyard.platform.games;

import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.words.Word;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Creation;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.http.PlayerId;
import dev.wordyard.platform.http.Request;
import dev.wordyard.platform.store.GameInfo;
import dev.wordyard.platform.store.GameInfo.Outcome;
import dev.wordyard.platform.store.GameStore;
import dev.wordyard.platform.store.Receipts;
import dev.wordyard.platform.store.Retries;
import dev.wordyard.platform.store.StoredGame;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Starts, opens and plays stored games of any kind.
 *
 * <p>A move is one consistent read and one conditional write, which carries the move's receipt. Whenever the write
 * fails, whether it lost a race or only its reply, the game is read again: a receipt that is there means that the move
 * has counted, and otherwise it is judged afresh.
 */
public final class Games {
    private final GameStore store;
    private final GameKinds kinds;
    private final Clock clock;

    public Games(GameStore store, GameKinds kinds, Clock clock) {
        this.store = store;
        this.kinds = kinds;
        this.clock = clock;
    }

    /** Stores a new game for the request's player, if any. A repeated request gets the first one's game. */
    public Session<?, ?> start(Request request, Supplier<Draft<?, ?>> maker) {
        Creation creation = Creation.of(request);
        Optional<StoredGame> earlier = creation.keyed() ? store.find(creation.id()) : Optional.empty();
        StoredGame stored =
                earlier.orElseGet(() -> insert(creation.id(), request.player(), maker.get(), creation.fingerprint()));
        creation.checkRepeatOf(stored.origin());
        return open(stored);
    }

    /** Stores a new game under a chosen id, or gives the one that has that id already. */
    public Session<?, ?> startOnce(String id, PlayerId owner, Draft<?, ?> draft) {
        return open(insert(id, Optional.of(owner), draft, 0));
    }

    private StoredGame insert(String id, Optional<PlayerId> owner, Draft<?, ?> draft, long origin) {
        GameInfo info = new GameInfo(id, draft.label(), owner, now(), Optional.empty());
        StoredGame game = StoredGame.first(info, draft.state(), origin);
        return Retries.until(() -> store.insert(game) ? Optional.of(game) : store.find(id));
    }

    /** The game, if the request may see it. */
    public Session<?, ?> open(Request request, String id) {
        return open(load(request, id));
    }

    /** Opens a game without asking whose it is. */
    public Session<?, ?> open(StoredGame stored) {
        return open(kindOf(stored), stored);
    }

    public JsonObject guess(Request request, String id) {
        return move(request, id, Verb.GUESS);
    }

    public JsonObject hint(Request request, String id) {
        return move(request, id, Verb.HINT);
    }

    /** Ends the game as it stands. One that is over stays as it is. */
    public Session<?, ?> resign(Request request, String id) {
        MoveId moveId = MoveId.of(request);
        return Retries.<Session<?, ?>>until(() -> {
            StoredGame stored = load(request, id);
            return resign(open(stored), stored, moveId);
        });
    }

    private <G extends Game<G, M>, M> Optional<Session<?, ?>> resign(
            Session<G, M> session, StoredGame stored, MoveId moveId) {
        if (moveId.outcomeIn(stored).isPresent() || session.game().isOver()) {
            return Optional.of(session);
        }
        Session<G, M> after = advance(session, session.game().resign(), true);
        return save(stored, after, moveId.notedIn(stored, false)) ? Optional.of(after) : Optional.empty();
    }

    private JsonObject move(Request request, String id, Verb verb) {
        MoveId moveId = MoveId.of(request);
        return Retries.until(() -> {
            StoredGame stored = load(request, id);
            return move(open(stored), stored, moveId, verb, request);
        });
    }

    private <G extends Game<G, M>, M> Optional<JsonObject> move(
            Session<G, M> session, StoredGame stored, MoveId moveId, Verb verb, Request request) {
        GameKind<G, M> kind = session.kind();
        Optional<Boolean> earlier = moveId.outcomeIn(stored);
        M move = verb == Verb.GUESS
                ? kind.readGuess(request.body(), session.info())
                : kind.readHint(request.body(), session.info());
        if (earlier.isPresent()) {
            return Optional.of(kind.reply(session, move, earlier.get()));
        }
        Turn<G> turn = session.game().play(move);
        if (turn instanceof Turn.Refused<G> refused) {
            throw ApiException.badRequest(refused.code(), refused.reason());
        }
        Turn.Played<G> played = (Turn.Played<G>) turn;
        Session<G, M> after = advance(session, played.game(), false);
        boolean nothingToKeep = !moveId.fromClient() && played.game().equals(session.game());
        boolean kept = nothingToKeep || save(stored, after, moveId.notedIn(stored, played.correct()));
        return kept ? Optional.of(kind.reply(after, move, played.correct())) : Optional.empty();
    }

    /** The session after a move, with its outcome if that move ended the game. */
    private <G extends Game<G, M>, M> Session<G, M> advance(Session<G, M> session, G game, boolean resigned) {
        GameInfo info = session.info();
        if (game.isOver() && info.outcome().isEmpty()) {
            // Two machines' clocks can disagree by more than a quick game lasts.
            Duration time = Duration.ofMillis(
                    Math.max(0, clock.millis() - info.startedAt().toEpochMilli()));
            List<String> missed = info.inChallenge()
                    ? game.missedWords().stream().map(Word::display).toList()
                    : List.of();
            info = info.with(new Outcome(time, game.score(), resigned, missed));
        }
        return new Session<>(session.kind(), game, info);
    }

    private <G extends Game<G, M>, M> boolean save(StoredGame before, Session<G, M> after, Receipts receipts) {
        return store.replace(
                before.next(after.info(), after.kind().store(after.game()).toString(), receipts));
    }

    private StoredGame load(Request request, String id) {
        StoredGame stored = store.find(id).orElseThrow(() -> ApiException.notFound("game"));
        stored.info().owner().ifPresent(owner -> request.requireOwner(owner, "game"));
        return stored;
    }

    private GameKind<?, ?> kindOf(StoredGame stored) {
        return kinds.named(stored.info().label().type());
    }

    private static <G extends Game<G, M>, M> Session<G, M> open(GameKind<G, M> kind, StoredGame stored) {
        GameInfo info = stored.info();
        return new Session<>(
                kind, GameKinds.restore(kind, info.label(), stored.state()).game(), info);
    }

    private Instant now() {
        return Instant.ofEpochMilli(clock.millis());
    }

    private enum Verb {
        GUESS,
        HINT
    }
}
