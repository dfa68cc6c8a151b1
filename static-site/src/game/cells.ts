import type { Schemas } from "../api";

export type Cell = Schemas["Cell"];

/** The step that each arrow key makes, by `KeyboardEvent.key`. */
export const ARROW_STEPS: Partial<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

export function sameCell(first: Cell | undefined, second: Cell | undefined): boolean {
  return first !== undefined && first.row === second?.row && first.col === second.col;
}

export function stepped(from: Cell, step: Cell, times = 1): Cell {
  return { row: from.row + step.row * times, col: from.col + step.col * times };
}
