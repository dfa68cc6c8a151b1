package dev.wordyard.engine.fill;

import dev.wordyard.engine.grid.Direction;
import dev.wordyard.engine.grid.Line;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Which cells each slot has, and which slots each cell is in. A slot whose letters are all given is left out. */
final class Slots {
    static final int NONE = -1;

    /** For each slot, its cells. */
    final int[][] cells;
    /** At twice a cell, its across slot, and next to it its down slot, or {@link #NONE}. */
    final int[] slotAt;
    /** In the same order, the cell's place in that slot. */
    final int[] placeAt;
    /** The words that are given whole. */
    final List<String> given = new ArrayList<>();

    Slots(FillGrid grid) {
        int width = grid.width();
        slotAt = new int[2 * width * grid.height()];
        placeAt = new int[slotAt.length];
        Arrays.fill(slotAt, NONE);
        List<int[]> open = new ArrayList<>();
        for (Line line : grid.slots()) {
            String text = grid.textOf(line);
            if (text.indexOf(FillGrid.OPEN) < 0) {
                given.add(text);
                continue;
            }
            int[] own = line.cells().stream()
                    .mapToInt(cell -> cell.row() * width + cell.col())
                    .toArray();
            for (int place = 0; place < own.length; place++) {
                int side = 2 * own[place] + (line.direction() == Direction.E ? 0 : 1);
                slotAt[side] = open.size();
                placeAt[side] = place;
            }
            open.add(own);
        }
        cells = open.toArray(int[][]::new);
    }

    /** The cell's other slot, or {@link #NONE}. */
    int crossing(int slot, int cell) {
        return slotAt[2 * cell] + slotAt[2 * cell + 1] - slot;
    }
}
