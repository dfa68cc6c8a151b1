package dev.wordyard.engine.game;

/** What came of a move. */
public sealed interface Turn<G> {
    /** A legal move, right or wrong, and the game after it. */
    record Played<G>(G game, boolean correct) implements Turn<G> {}

    /** An illegal move, which changes nothing. The code is stable, so that a client can translate the reason. */
    record Refused<G>(String code, String reason) implements Turn<G> {}

    static <G> Turn<G> played(G game, boolean correct) {
        return new Played<>(game, correct);
    }

    static <G> Turn<G> refused(String code, String reason) {
        return new Refused<>(code, reason);
    }

    static <G> Turn<G> gameOver() {
        return refused("game_over", "This game is over.");
    }

    static <G> Turn<G> offGrid() {
        return refused("cell_off_grid", "That cell is not on the grid.");
    }

    /** The game after the move, for a caller that knows the move to be legal. */
    default G orThrow() {
        if (this instanceof Played<G> played) {
            return played.game();
        }
        throw new IllegalStateException("The move was refused: " + this);
    }
}
