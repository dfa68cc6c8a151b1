package dev.wordyard.platform.games;

import dev.wordyard.engine.game.Game;
import dev.wordyard.platform.http.ApiException;
import dev.wordyard.platform.http.Fields;
import dev.wordyard.platform.http.JsonObject;
import dev.wordyard.platform.store.GameInfo;

/**
 * Ties one of the engine's games to JSON: its options, its moves, its stored form and its public view.
 *
 * <p>Loading, ownership, retrying and saving are the same for every kind, and are in {@link Games}.
 */
public interface GameKind<G extends Game<G, M>, M> {
    /** The name in requests and in storage. */
    String type();

    Draft<G, M> create(Setup setup);

    /** The whole puzzle and the progress. Whatever a released version has written here must stay readable. */
    JsonObject store(G game);

    G restore(Fields stored);

    M readGuess(Fields body, GameInfo info);

    default M readHint(Fields body, GameInfo info) {
        throw ApiException.badRequest("no_hints", "This game has no hints.");
    }

    /** What the player may see, which leaves out every undiscovered answer until the game is over. */
    JsonObject view(Session<G, M> session);

    /** The answer to a move. When the move is a repeat, the session may be several moves further on. */
    default JsonObject reply(Session<G, M> session, M move, boolean correct) {
        return view(session).with("correct", correct);
    }
}
