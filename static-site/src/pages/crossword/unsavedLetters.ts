import { isRefusal } from "../../api";
import { guess } from "../../game";
import { type Cell, sameCell } from "../../game/cells";
import { forget, recall, remember } from "../../storage";
import { type Game, isSettled } from "./clues";

/** A letter in a cell. An empty one clears the cell. */
export type Mark = Cell & { letter: string };

const storageName = (game: Game) => `crossword.unsaved.${game.id}`;

/** What was typed in this browser and has not reached the server. It outlives a reload and a lost connection. */
export function unsavedLetters(game: Game): Mark[] {
  return recall<Mark[]>(storageName(game)) ?? [];
}

export function keepUnsaved(game: Game, marks: Mark[]): void {
  if (marks.length > 0) remember(storageName(game), marks);
  else forget(storageName(game));
}

/** The letter that the player sees in a cell. */
export function shownLetter(game: Game, unsaved: Mark[], cell: Cell): string {
  const typed = unsaved.find((mark) => sameCell(mark, cell));
  return typed && !isSettled(game, cell) ? typed.letter : (game.grid[cell.row]?.[cell.col] ?? "");
}

/** Forgets letters that the server has taken, unless their cells were typed in again meanwhile. */
export function noteSaved(game: Game, sent: Mark[]): void {
  const wasSent = (mark: Mark) => sent.some((each) => sameCell(each, mark) && each.letter === mark.letter);
  keepUnsaved(
    game,
    unsavedLetters(game).filter((mark) => !wasSent(mark)),
  );
}

/** The move that saves whatever is unsaved when its turn comes. With `keepalive`, it outlives the page. */
export async function saveLetters(game: Game, keepalive = false): Promise<Game> {
  const letters = unsavedLetters(game);
  if (letters.length === 0 || game.status === "completed") return game;
  try {
    const saved = await guess({ letters, finish_if_right: true }, { keepalive })(game);
    noteSaved(game, letters);
    return saved;
  } catch (error) {
    // A refused letter that stayed would spoil every later save.
    if (isRefusal(error)) noteSaved(game, letters);
    throw error;
  }
}
