package dev.wordyard.games;

import dev.wordyard.core.ErrorCode;
import dev.wordyard.core.Refusal;
import dev.wordyard.core.json.Fields;
import dev.wordyard.core.json.Inline;
import dev.wordyard.core.json.JsonRecord;
import dev.wordyard.engine.game.Game;
import dev.wordyard.engine.words.Entry;
import dev.wordyard.games.store.GameInfo;
import java.util.List;

/**
 * Ties one of the engine's games to JSON: its options, its moves, its stored form and its public view.
 *
 * <p>Loading, ownership, retrying and saving are the same for every kind, and are in {@link Games}.
 */
public interface GameKind<G extends Game<G, M>, M> {
    /** The name in requests and in storage. */
    String type();

    /** The path of the site's page for it, without a language's prefix. */
    String page();

    /** Whether it is made and played under its own name, and not under the routes that most games share. */
    default boolean hasOwnRoutes() {
        return false;
    }

    /** Whether it finds a document's terms by itself. Any other kind is given them. */
    default boolean readsDocuments() {
        return false;
    }

    /** Whether the view of this game holds its answers, so that it can be no challenge. */
    default boolean showsAnswers(G game) {
        return false;
    }

    /** Its own options, beyond the type, language, seed and source of words that any game takes. */
    List<GameOption<?>> options();

    Draft<G, M> create(NewGame request);

    /** The whole puzzle and the progress. Whatever a released version has written here must stay readable. */
    JsonRecord store(G game);

    G restore(String stored);

    M readGuess(Fields body, GameInfo info);

    default M readHint(Fields body, GameInfo info) {
        throw new Refusal(ErrorCode.NO_HINTS, "This game has no hints.");
    }

    /** What the player may see, which leaves out every undiscovered answer until the game is over. */
    JsonRecord view(Session<G, M> session);

    /** The answer to a move. When the move is a repeat, the session may be several moves further on. */
    default JsonRecord reply(Session<G, M> session, M move, boolean correct) {
        record Reply(@Inline JsonRecord view, boolean correct) implements JsonRecord {}
        return new Reply(view(session), correct);
    }

    /** What {@link NewGame#spent} holds when a daily puzzle of this kind is made. */
    default Freshness freshness() {
        return Freshness.ANYTHING_GOES;
    }

    /** All of a puzzle's answers, with their clues where it has any. */
    default List<Entry> entriesOf(G game) {
        return game.restart().missedWords().stream()
                .map(word -> new Entry(word, ""))
                .toList();
    }

    /** Adds whatever a player's history needs to know of an ended game beyond its score and time. */
    default GameInfo.Outcome describeOutcome(G game, GameInfo.Outcome outcome) {
        return outcome;
    }

    /** Moves of every sort that, in order, finish an unplayed game. Priming and the smoke test play them. */
    List<SampleMove> sampleMoves(G game);
}
