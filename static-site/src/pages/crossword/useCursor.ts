import { useState } from "preact/hooks";
import { type Cell, sameCell, stepped } from "../../game/cells";
import { type Clue, cellsOf, clueAt, type Direction, type Game, inListOrder, placeIn } from "./clues";

export type Cursor = ReturnType<typeof useCursor>;

const OTHER = { across: "down", down: "across" } as const;

/** The cell that typing goes to, and the clue being answered. `firstClue` is where it starts. */
export function useCursor(game: Game, firstClue: Clue) {
  const [{ cell, direction }, setPosition] = useState<{ cell: Cell; direction: Direction }>(() => ({
    cell: firstClue,
    direction: firstClue.direction,
  }));
  const clue = clueAt(game, cell, direction) ?? firstClue;

  function moveTo(next: Cell, preferred = clue.direction) {
    const through = clueAt(game, next, preferred);
    if (through) setPosition({ cell: next, direction: through.direction });
  }

  function choose(chosen: Clue) {
    moveTo(chosen, chosen.direction);
  }

  /** The nearest unsolved clue after this one, or before it. With `wrap`, the first clue follows the last. */
  function neighbour(way: 1 | -1, wrap: boolean): Clue | undefined {
    const clues = way === 1 ? inListOrder(game) : inListOrder(game).reverse();
    const place = clues.indexOf(clue);
    return [...clues.slice(place + 1), ...(wrap ? clues.slice(0, place) : [])].find((each) => !each.solved);
  }

  return {
    cell,
    clue,
    /** The cells of the answer from the cursor on. */
    ahead: cellsOf(clue).slice(placeIn(clue, cell)),
    behind: cellsOf(clue)[placeIn(clue, cell) - 1],
    moveTo,
    choose,
    turn: () => moveTo(cell, OTHER[clue.direction]),

    /** A second tap on a cell turns the cursor. A first tap on an answer's start takes that answer's direction. */
    tap(tapped: Cell) {
      if (sameCell(tapped, cell)) return moveTo(cell, OTHER[clue.direction]);
      const starting = game.clues.filter((each) => sameCell(each, tapped));
      moveTo(tapped, starting.length === 1 && placeIn(clue, tapped) < 0 ? starting[0]?.direction : undefined);
    },

    /** Moves to the next letter cell that way, over any blocks. */
    step(step: Cell) {
      const next = Array.from({ length: game.board_size }, (_, index) => stepped(cell, step, index + 1)).find(
        ({ row, col }) => typeof game.grid[row]?.[col] === "string",
      );
      if (next) moveTo(next, step.row === 0 ? "across" : "down");
    },

    /** Returns whether there was a clue to go to. */
    skip(way: 1 | -1, wrap = true): boolean {
      const next = neighbour(way, wrap);
      if (next) choose(next);
      return next !== undefined;
    },
  };
}
