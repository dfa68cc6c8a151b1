import { type Cell, stepped } from "../../game/cells";

/** A place on the grid in cell widths. Cell 0 spans 0 to 1. */
export type Point = Cell;

/** The cells from one to another, or nothing when they are not on one row, column or diagonal. */
export function lineBetween(from: Cell, to: Cell): Cell[] | undefined {
  const rows = to.row - from.row;
  const cols = to.col - from.col;
  if (rows !== 0 && cols !== 0 && Math.abs(rows) !== Math.abs(cols)) return undefined;
  return lineOf(from, { row: Math.sign(rows), col: Math.sign(cols) }, Math.max(Math.abs(rows), Math.abs(cols)));
}

/** The straight line from a cell that ends nearest to a point, so that a wobbly finger still selects a word. */
export function lineTowards(from: Cell, point: Point, size: number): Cell[] {
  const rows = point.row - from.row - 0.5;
  const cols = point.col - from.col - 0.5;
  const eighth = Math.PI / 4;
  const angle = Math.round(Math.atan2(rows, cols) / eighth) * eighth;
  const step = { row: Math.round(Math.sin(angle)), col: Math.round(Math.cos(angle)) };
  const steps = Math.round((rows * step.row + cols * step.col) / (step.row ** 2 + step.col ** 2));
  return lineOf(from, step, steps).filter((cell) => isOnGrid(cell, size));
}

export function isOnGrid({ row, col }: Cell, size: number): boolean {
  return row >= 0 && row < size && col >= 0 && col < size;
}

function lineOf(from: Cell, step: Cell, steps: number): Cell[] {
  return Array.from({ length: steps + 1 }, (_, index) => stepped(from, step, index));
}
