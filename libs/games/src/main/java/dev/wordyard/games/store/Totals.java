package dev.wordyard.games.store;

import dev.wordyard.core.json.JsonRecord;
import java.util.List;

/** A summary of all of a player's games, small enough for one item however many there are. */
public interface Totals<T extends Totals<T>> extends JsonRecord {
    /**
     * Each game is given once as started, and once as ended if it ends, in the same call or a later one.
     *
     * @param started newest first, and newer than those of earlier calls. Only those among the ended have an outcome
     * @param ended in the order in which they ended
     */
    T plus(List<GameInfo> started, List<GameInfo> ended);
}
