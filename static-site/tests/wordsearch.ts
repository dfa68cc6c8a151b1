import type { Page } from "@playwright/test";
import type { Schemas } from "../src/api";

type Game = Schemas["WordSearchState"];
type Cell = Schemas["Cell"];

const STEPS = [-1, 0, 1].flatMap((row) => [-1, 0, 1].map((col) => ({ row, col })));

/** Each word with its first and last cell, found as a player would find it. */
export function solve({ grid, words }: Game) {
  const cells = grid.flatMap((letters, row) => letters.map((_, col) => ({ row, col })));
  return words.map(({ text }) => {
    const lines = cells.flatMap((from) =>
      STEPS.map((step) => [...text].map((_, n) => ({ row: from.row + n * step.row, col: from.col + n * step.col }))),
    );
    const line = lines.find((each) => each.map(({ row, col }) => grid[row]?.[col]).join("") === text) ?? [];
    return { text, first: line[0] as Cell, last: line.at(-1) as Cell };
  });
}

export const cellAt = (page: Page, { row, col }: Cell) =>
  page.locator(`tr:nth-child(${row + 1}) td:nth-child(${col + 1})`);
