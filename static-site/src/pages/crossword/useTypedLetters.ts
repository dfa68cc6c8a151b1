import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Session } from "../../game";
import { type Cell, sameCell } from "../../game/cells";
import { type Game, isSettled } from "./clues";
import { SAVE_INTERVAL_MS } from "./saveInterval";
import { keepUnsaved, noteSaved, saveLetters, shownLetter, unsavedLetters } from "./unsavedLetters";

export interface TypedLetters {
  letterAt(cell: Cell): string;
  /** An empty letter clears the cell. */
  write(cell: Cell, letter: string): void;
  /** Sends the unsaved letters now. If they make the whole grid right, the game ends. */
  save(): void;
}

/** Shows typed letters at once, keeps them in the browser, and sends them in batches. */
export function useTypedLetters(game: Game, session: Session<Game>): TypedLetters {
  const [, setStrokes] = useState(0);
  const over = game.status === "completed";
  let unsaved = over ? [] : unsavedLetters(game);

  const save = () => void session.move(saveLetters);

  // What a closing page sent may have arrived without its hearing so.
  useLayoutEffect(() => {
    const arrived = unsaved.filter(({ row, col, letter }) => game.grid[row]?.[col] === letter);
    if (over) return keepUnsaved(game, []);
    noteSaved(game, arrived);
    save();
  }, [over]);

  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  function stopTimer() {
    clearTimeout(timer.current);
    timer.current = undefined;
  }
  function saveLater() {
    if (unsaved.length === 0) stopTimer();
    timer.current ??= setTimeout(() => {
      stopTimer();
      save();
    }, SAVE_INTERVAL_MS);
  }

  useEffect(() => {
    const saveOnLeaving = () => void session.move((latest) => saveLetters(latest, true));
    const saveIfHidden = () => document.hidden && saveOnLeaving();
    addEventListener("pagehide", saveOnLeaving);
    document.addEventListener("visibilitychange", saveIfHidden);
    return () => {
      removeEventListener("pagehide", saveOnLeaving);
      document.removeEventListener("visibilitychange", saveIfHidden);
      stopTimer();
      save();
    };
  }, []);

  const letterAt = (cell: Cell) => shownLetter(game, unsaved, cell);

  function write(cell: Cell, letter: string) {
    if (isSettled(game, cell) || letterAt(cell) === letter) return;
    // Read afresh, since a reply or another tab may have changed them.
    unsaved = unsavedLetters(game);
    saveLater();
    unsaved = [...unsaved.filter((mark) => !sameCell(mark, cell)), { row: cell.row, col: cell.col, letter }];
    keepUnsaved(game, unsaved);
    setStrokes((count) => count + 1);
  }

  return { letterAt, write, save };
}
