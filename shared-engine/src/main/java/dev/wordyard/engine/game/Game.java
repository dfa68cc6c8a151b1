package dev.wordyard.engine.game;

import dev.wordyard.engine.words.Word;
import java.util.List;

/**
 * The contract of every game: an immutable value that holds a puzzle and one player's progress in it.
 *
 * @param <G> the game's own type
 * @param <M> its moves, hints included
 */
public interface Game<G extends Game<G, M>, M> {
    /** Judges a move. The same game and move always give the same turn. */
    Turn<G> play(M move);

    /** The game, ended and scored as it stands. */
    G resign();

    /** The same puzzle with no move made, for another attempt or another player. */
    G restart();

    boolean isOver();

    /** Never negative, and higher is better. */
    int score();

    /** The answers that the player has not got. Secret until the game is over. */
    List<Word> missedWords();
}
