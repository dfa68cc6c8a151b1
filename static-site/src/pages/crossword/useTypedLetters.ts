import { useRef, useState } from "preact/hooks";
import { isRefusal } from "../../api";
import { guess, type Session } from "../../game";
import type { Cell } from "../../game/cells";
import { type Game, isSettled } from "./clues";

export interface TypedLetters {
  letterAt(cell: Cell): string;
  /** An empty letter clears the cell. */
  write(cell: Cell, letter: string): void;
}

const keyOf = ({ row, col }: Cell) => `${row} ${col}`;

/** Shows typed letters at once and saves them in the background. Letters typed while one save is on its way share the next. */
export function useTypedLetters(game: Game, session: Session<Game>): TypedLetters {
  const unsaved = useRef(new Map<string, Cell & { letter: string }>()).current;
  const saveQueued = useRef(false);
  const [, setStrokes] = useState(0);

  async function save(latest: Game): Promise<Game> {
    saveQueued.current = false;
    const letters = [...unsaved.values()];
    if (letters.length === 0 || latest.status === "completed") return latest;
    const settle = () => {
      for (const mark of letters) {
        if (unsaved.get(keyOf(mark)) === mark) unsaved.delete(keyOf(mark));
      }
    };
    try {
      const saved = await guess({ letters })(latest);
      settle();
      return saved;
    } catch (error) {
      // A refused letter that stayed would spoil every later save.
      if (isRefusal(error)) settle();
      throw error;
    }
  }

  return {
    letterAt(cell) {
      const typed = isSettled(game, cell) ? undefined : unsaved.get(keyOf(cell));
      return typed?.letter ?? game.grid[cell.row]?.[cell.col] ?? "";
    },
    write(cell, letter) {
      if (isSettled(game, cell)) return;
      unsaved.set(keyOf(cell), { row: cell.row, col: cell.col, letter });
      setStrokes((count) => count + 1);
      if (saveQueued.current) return;
      saveQueued.current = true;
      session.move(save);
    },
  };
}
