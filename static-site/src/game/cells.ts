import type { Schemas } from "../api";

export type Cell = Schemas["Cell"];

/** The step that each arrow key makes, by `KeyboardEvent.key`. */
const ARROW_STEPS: Partial<Record<string, Cell>> = {
  ArrowUp: { row: -1, col: 0 },
  ArrowDown: { row: 1, col: 0 },
  ArrowLeft: { row: 0, col: -1 },
  ArrowRight: { row: 0, col: 1 },
};

/** A right-to-left grid has column 0 on the right. */
export function arrowStep(key: string, rightToLeft = false): Cell | undefined {
  const step = ARROW_STEPS[key];
  return step && rightToLeft ? { row: step.row, col: -step.col } : step;
}

export function sameCell(first: Cell | undefined, second: Cell | undefined): boolean {
  return first !== undefined && first.row === second?.row && first.col === second.col;
}

export function stepped(from: Cell, step: Cell, times = 1): Cell {
  return { row: from.row + step.row * times, col: from.col + step.col * times };
}
