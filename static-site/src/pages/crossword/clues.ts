import { t } from "#text/pages/crossword";
import type { Schemas } from "../../api";
import { type Cell, sameCell, stepped } from "../../game/cells";

export type Game = Schemas["CrosswordState"];
export type Clue = Schemas["CrosswordClue"];
export type Direction = Clue["direction"];

export const DIRECTIONS = ["across", "down"] as const;

const STEPS = { across: { row: 0, col: 1 }, down: { row: 1, col: 0 } };

export function cellsOf(clue: Clue): Cell[] {
  return Array.from({ length: clue.length }, (_, place) => stepped(clue, STEPS[clue.direction], place));
}

/** The cell's place in the clue's answer, from 0, or -1. */
export function placeIn(clue: Clue, cell: Cell): number {
  const [down, right] = [cell.row - clue.row, cell.col - clue.col];
  const [along, aside] = clue.direction === "across" ? [right, down] : [down, right];
  return aside === 0 && along >= 0 && along < clue.length ? along : -1;
}

/** The clue through a cell: the one in the preferred direction, where two cross. */
export function clueAt({ clues }: Game, cell: Cell, preferred: Direction): Clue | undefined {
  const through = clues.filter((clue) => placeIn(clue, cell) >= 0);
  return through.find((clue) => clue.direction === preferred) ?? through[0];
}

/** All the across clues, then all the down. */
export function inListOrder({ clues }: Game): Clue[] {
  return DIRECTIONS.flatMap((direction) => clues.filter((clue) => clue.direction === direction));
}

/** Whether the cell is known to be right, so that typing leaves it as it is. */
export function isSettled(game: Game, cell: Cell): boolean {
  const revealed = game.revealed.some((each) => sameCell(each, cell));
  return revealed || game.clues.some((clue) => clue.solved && placeIn(clue, cell) >= 0);
}

/** "3 across". */
export function nameOf(clue: Clue): string {
  return `${clue.number} ${t.directions[clue.direction]}`;
}

export function textOf({ anagram, clue, enumeration }: Clue): string {
  return `${anagram ? `${t.unscramble} ` : ""}${clue} (${enumeration})`;
}
