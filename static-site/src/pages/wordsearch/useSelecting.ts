import type { TargetedKeyboardEvent, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "#text/pages/wordsearch";
import { arrowStep, type Cell, sameCell, stepped } from "../../game/cells";
import { announce, toast } from "../../ui";
import { isOnGrid, lineBetween, lineTowards, type Point } from "./lines";

export interface Selecting {
  selection: Cell[];
  spell(cells: Cell[]): string;
  onSelect(cells: Cell[]): void;
  onSubmit(cells: Cell[]): void;
}

type PointerOnGrid = TargetedPointerEvent<HTMLTableElement>;

/** Turns drags, taps and keys on a grid into selections. `cursor` is the cell that takes the keyboard's focus. */
export function useSelecting(size: number, rightToLeft: boolean, { selection, spell, onSelect, onSubmit }: Selecting) {
  const [cursor, setCursor] = useState<Cell>({ row: 0, col: 0 });
  const drag = useRef<{ from: Cell; line?: Cell[] }>(undefined);
  const anchor = selection[0];

  function select(cells: Cell[]) {
    onSelect(cells);
    if (cells.length > 0) announce(t.selected(spell(cells)));
  }

  /** A second tap on the end of a selection submits it, and one on its start clears it. */
  function tap(cell: Cell) {
    if (sameCell(cell, anchor)) return select([]);
    if (sameCell(cell, selection.at(-1))) return onSubmit(selection);
    const line = anchor && lineBetween(anchor, cell);
    if (anchor && !line) toast(t.crooked);
    select(line ?? [cell]);
  }

  function pointOf({ currentTarget, clientX, clientY }: PointerOnGrid): Point {
    const { top, left, right, width, height } = currentTarget.getBoundingClientRect();
    const across = rightToLeft ? right - clientX : clientX - left;
    return { row: ((clientY - top) / height) * size, col: (across / width) * size };
  }

  function onPointerDown(event: PointerOnGrid) {
    const point = pointOf(event);
    const from = { row: Math.floor(point.row), col: Math.floor(point.col) };
    if (!event.isPrimary || event.button !== 0 || !isOnGrid(from, size)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { from };
    setCursor(from);
  }

  function onPointerMove(event: PointerOnGrid) {
    if (!drag.current || !event.isPrimary) return;
    const point = pointOf(event);
    const { from } = drag.current;
    // A tap near a cell's edge may slip over it, and is still a tap.
    if (!drag.current.line && Math.hypot(point.row - from.row - 0.5, point.col - from.col - 0.5) < 0.9) return;
    drag.current.line = lineTowards(from, point, size);
    onSelect(drag.current.line);
  }

  function onPointerUp(event: PointerOnGrid) {
    if (!drag.current || !event.isPrimary) return;
    const { from, line } = drag.current;
    drag.current = undefined;
    if (!line) tap(from);
    else if (line.length > 1) onSubmit(line);
    else onSelect([]);
  }

  function onPointerCancel() {
    if (drag.current?.line) onSelect([]);
    drag.current = undefined;
  }

  function moveTo(cell: Cell, table: HTMLTableElement) {
    if (!isOnGrid(cell, size)) return;
    setCursor(cell);
    table.rows[cell.row]?.cells[cell.col]?.focus();
    if (anchor) onSelect(lineBetween(anchor, cell) ?? [anchor]);
  }

  function press() {
    const line = anchor && lineBetween(anchor, cursor);
    if (line && line.length > 1) onSubmit(line);
    else tap(cursor);
  }

  function onKeyDown(event: TargetedKeyboardEvent<HTMLTableElement>) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const step = arrowStep(event.key, rightToLeft);
    if (step) moveTo(stepped(cursor, step), event.currentTarget);
    else if (event.key === "Home") moveTo({ ...cursor, col: 0 }, event.currentTarget);
    else if (event.key === "End") moveTo({ ...cursor, col: size - 1 }, event.currentTarget);
    else if (event.key === "Enter" || event.key === " ") press();
    else if (event.key === "Escape") onSelect([]);
    else return;
    event.preventDefault();
  }

  return { cursor, setCursor, handlers: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel, onKeyDown } };
}
