package dev.wordyard.games.store;

/**
 * One item of the games table.
 *
 * @param state the puzzle and the progress, as JSON that only the game's own kind understands
 * @param revision how often the item was replaced, which is the condition of the next write
 * @param origin the fingerprint of the request that made the game
 */
public record StoredGame(GameInfo info, String state, Receipts receipts, int revision, long origin) {
    public static StoredGame first(GameInfo info, String state, long origin) {
        return new StoredGame(info, state, Receipts.NONE, 0, origin);
    }

    public StoredGame next(GameInfo newInfo, String newState, Receipts newReceipts) {
        return new StoredGame(newInfo, newState, newReceipts, revision + 1, origin);
    }
}
