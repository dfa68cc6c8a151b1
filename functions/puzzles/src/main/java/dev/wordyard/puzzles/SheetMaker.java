package dev.wordyard.puzzles;

import dev.wordyard.engine.words.Entry;
import dev.wordyard.puzzles.print.PrintSize;
import dev.wordyard.puzzles.print.Sheet;
import java.util.List;

/** A checked request for one puzzle, which can be laid out any number of times. */
interface SheetMaker {
    PuzzleRequest request();

    /** The words, each with the clue that a sheet would show for it. */
    List<Entry> printed();

    /** A new layout, found with so large a share of the steps that one puzzle may take. */
    Sheet sheet(double share);

    /** Refuses a PDF of so many copies of each, if it would be too large to send. */
    static void requireSendable(List<? extends SheetMaker> makers, int copies) {
        PrintSize size = new PrintSize();
        makers.forEach(maker -> size.add(
                maker.printed(),
                maker.request().gridSize(),
                copies,
                maker.request().print()));
        size.requireSendable();
    }
}
