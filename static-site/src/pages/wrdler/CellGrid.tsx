import { useState } from "preact/hooks";
import { t } from "#text/pages/wrdler";
import type { Schemas } from "../../api";
import { arrowStep, type Cell, sameCell, stepped } from "../../game/cells";

type Game = Schemas["WrdlerState"];

type CellState = "covered" | "empty" | "letter" | "completed" | "missed";

function stateOf({ grid, words, status }: Game, { row, col }: Cell): CellState {
  const content = grid[row]?.[col];
  if (content === null) return "covered";
  if (!content) return "empty";
  if (words.some((word) => word.row === row)) return "completed";
  return status === "completed" ? "missed" : "letter";
}

/** The board. It is one stop for Tab, and the arrow keys move inside it. */
export function CellGrid({ game, onReveal }: { game: Game; onReveal(cell: Cell): Promise<unknown> }) {
  const [cursor, setCursor] = useState<Cell>({ row: 0, col: 0 });
  const [surfacing, setSurfacing] = useState<Cell[]>([]);
  const isSurfacing = (cell: Cell) => surfacing.some((each) => sameCell(each, cell));

  async function reveal(cell: Cell) {
    if (stateOf(game, cell) !== "covered" || isSurfacing(cell)) return;
    setSurfacing((cells) => [...cells, cell]);
    await onReveal(cell);
    setSurfacing((cells) => cells.filter((each) => each !== cell));
  }

  function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }, from: Cell) {
    const step = arrowStep(event.key);
    if (!step) return;
    event.preventDefault();
    const { row, col } = stepped(from, step);
    event.currentTarget.closest("table")?.rows[row]?.cells[col]?.querySelector("button")?.focus();
  }

  function cellButton(letter: string | null, cell: Cell) {
    const state = stateOf(game, cell);
    const atCursor = sameCell(cell, cursor);
    return (
      <td key={cell.col}>
        <button
          type="button"
          class={isSurfacing(cell) ? "surfacing" : undefined}
          data-state={state}
          data-autofocus={atCursor || undefined}
          tabIndex={atCursor ? 0 : -1}
          aria-label={t.cell(cell.row + 1, cell.col + 1, t.cellStates[state](letter ?? ""))}
          aria-disabled={state !== "covered" || undefined}
          onFocus={() => setCursor(cell)}
          onKeyDown={(event) => moveFocus(event, cell)}
          onClick={() => reveal(cell)}
        >
          {letter}
        </button>
      </td>
    );
  }

  return (
    <table class="wrdler-sea" role="grid" aria-label={t.board}>
      <tbody>
        {game.grid.map((letters, row) => (
          <tr key={row}>{letters.map((letter, col) => cellButton(letter, { row, col }))}</tr>
        ))}
      </tbody>
    </table>
  );
}
