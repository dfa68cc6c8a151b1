package dev.wordyard.games;

import dev.wordyard.core.Caller;
import dev.wordyard.core.Creation;
import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.MoveKey;
import dev.wordyard.core.PlayerId;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Json;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.dynamo.Database;
import dev.wordyard.dynamo.Retries;
import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.game.Turn;
import dev.wordyard.engine.words.Word;
import dev.wordyard.games.store.GameInfo;
import dev.wordyard.games.store.GameInfo.Outcome;
import dev.wordyard.games.store.GameStore;
import dev.wordyard.games.store.Receipts;
import dev.wordyard.games.store.StoredGame;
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

    public Games(Database database, GameKinds kinds, Clock clock) {
        this.store = new GameStore(database, clock);
        this.kinds = kinds;
        this.clock = clock;
    }

    /** Stores a new game, which a caller with a token then owns. A repeated request gets the first one's game. */
    public Session<?, ?> start(Caller caller, Creation creation, Supplier<Draft<?, ?>> draft) {
        Optional<StoredGame> earlier = creation.keyed() ? store.find(creation.id()) : Optional.empty();
        StoredGame stored =
                earlier.orElseGet(() -> insert(creation.id(), caller.player(), draft.get(), creation.fingerprint()));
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

    /** The game, if the caller may see it. */
    public Session<?, ?> open(Caller caller, String id) {
        return open(load(caller, id));
    }

    /** Opens a game without asking whose it is. */
    public Session<?, ?> open(StoredGame stored) {
        return open(kindOf(stored), stored);
    }

    public JsonRecord guess(Caller caller, String id, MoveKey key, Fields body) {
        return move(caller, id, key, Verb.GUESS, body);
    }

    public JsonRecord hint(Caller caller, String id, MoveKey key, Fields body) {
        return move(caller, id, key, Verb.HINT, body);
    }

    /** Ends the game as it stands. One that is over stays as it is. */
    public Session<?, ?> resign(Caller caller, String id, MoveKey key) {
        return Retries.<Session<?, ?>>until(() -> {
            StoredGame stored = load(caller, id);
            return resign(open(stored), stored, key);
        });
    }

    private <G extends Game<G, M>, M> Optional<Session<?, ?>> resign(
            Session<G, M> session, StoredGame stored, MoveKey key) {
        if (earlierOutcome(stored, key).isPresent() || session.game().isOver()) {
            return Optional.of(session);
        }
        Session<G, M> after = advance(session, session.game().resign(), true);
        return save(stored, after, stored.receipts().with(key.key(), key.content(), false))
                ? Optional.of(after)
                : Optional.empty();
    }

    private JsonRecord move(Caller caller, String id, MoveKey key, Verb verb, Fields body) {
        return Retries.until(() -> {
            StoredGame stored = load(caller, id);
            return move(open(stored), stored, key, verb, body);
        });
    }

    private <G extends Game<G, M>, M> Optional<JsonRecord> move(
            Session<G, M> session, StoredGame stored, MoveKey key, Verb verb, Fields body) {
        GameKind<G, M> kind = session.kind();
        Optional<Boolean> earlier = earlierOutcome(stored, key);
        M move = verb == Verb.GUESS ? kind.readGuess(body, session.info()) : kind.readHint(body, session.info());
        if (earlier.isPresent()) {
            return Optional.of(kind.reply(session, move, earlier.get()));
        }
        Turn<G> turn = session.game().play(move);
        if (turn instanceof Turn.Refused<G> refused) {
            throw new Refusal(ErrorCode.of(refused.code()), refused.reason());
        }
        Turn.Played<G> played = (Turn.Played<G>) turn;
        Session<G, M> after = advance(session, played.game(), false);
        boolean nothingToKeep = !key.fromClient() && played.game().equals(session.game());
        boolean kept = nothingToKeep
                || save(stored, after, stored.receipts().with(key.key(), key.content(), played.correct()));
        return kept ? Optional.of(kind.reply(after, move, played.correct())) : Optional.empty();
    }

    /** Whether this move was correct, if the game has counted it already. */
    private static Optional<Boolean> earlierOutcome(StoredGame game, MoveKey key) {
        Optional<Receipts.Receipt> receipt = game.receipts().find(key.key(), key.content());
        if (receipt.isPresent() && !receipt.get().sameContent()) {
            throw Refusal.keyReused();
        }
        return receipt.map(Receipts.Receipt::correct);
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
            info = info.with(session.kind().describeOutcome(game, new Outcome(time, game.score(), resigned, missed)));
        }
        return new Session<>(session.kind(), game, info);
    }

    private <G extends Game<G, M>, M> boolean save(StoredGame before, Session<G, M> after, Receipts receipts) {
        if (before.info().outcome().isEmpty()) {
            store.prepareEnding(after.info());
        }
        boolean saved =
                store.replace(before.next(after.info(), Json.write(after.kind().store(after.game())), receipts));
        if (saved && before.info().outcome().isEmpty()) {
            store.noteEnding(after.info());
        }
        return saved;
    }

    private StoredGame load(Caller caller, String id) {
        StoredGame stored = store.find(id)
                .filter(found -> !found.info().isErased())
                .orElseThrow(() -> Refusal.notFound(ErrorCode.GAME_NOT_FOUND));
        stored.info().owner().ifPresent(owner -> caller.requireOwner(owner, "game"));
        return stored;
    }

    private GameKind<?, ?> kindOf(StoredGame stored) {
        return kinds.named(stored.info().label().type());
    }

    private static <G extends Game<G, M>, M> Session<G, M> open(GameKind<G, M> kind, StoredGame stored) {
        return new Session<>(kind, kind.restore(stored.state()), stored.info());
    }

    private Instant now() {
        return Instant.ofEpochMilli(clock.millis());
    }

    private enum Verb {
        GUESS,
        HINT
    }
}
