import type { Arrow } from "../../keyboard";
import { type Colour, coloursOf, MAX_ROWS, type Row } from "../../wordle";

export interface Place {
  row: number;
  col: number;
}

interface Square {
  /** In lower case. */
  letter: string;
  colour: Colour;
}

type Line = (Square | undefined)[];

/** The solver's board and its cursor. Each function below gives the board after one action. */
export interface Board {
  length: number;
  lines: Line[];
  cursor: Place;
  /** Whether the last action typed a line's last letter, so that another letter begins the next guess. */
  typedToEnd?: boolean;
}

const NEXT_COLOUR: Record<Colour, Colour> = { x: "y", y: "g", g: "x" };

const isBlank = (line: Line) => line.every((square) => !square);
const isFull = (line: Line): line is Square[] => line.every((square) => square);

export function newBoard(length: number, rows: Row[] = []): Board {
  const lines = Array.from({ length: MAX_ROWS }, (_, index): Line => {
    const row = rows[index];
    if (!row) return Array(length).fill(undefined);
    return coloursOf(row).map((colour, col) => ({ letter: row.guess.charAt(col), colour }));
  });
  return toBlankLine({ length, lines, cursor: { row: 0, col: 0 } });
}

export function squareAtCursor({ lines, cursor }: Board): Square | undefined {
  return lines[cursor.row]?.[cursor.col];
}

/** A new letter is gray and moves the cursor on. One that replaces another keeps the cursor, ready to be coloured. */
export function typed(board: Board, letter: string): Board {
  if (board.typedToEnd) {
    const row = board.lines.findIndex((line, index) => index > board.cursor.row && isBlank(line));
    return row < 0 ? board : typed(withCursor(board, { row, col: 0 }), letter);
  }
  const filled = withSquare(board, { letter: letter.toLowerCase(), colour: "x" });
  if (squareAtCursor(board)) return filled;
  return { ...moved(filled, "right"), typedToEnd: board.cursor.col === board.length - 1 };
}

export function erased(board: Board): Board {
  const { row, col } = board.cursor;
  // Just after a letter is typed the cursor is on the empty square beyond it, and that letter is what is meant.
  if (col > 0 && !squareAtCursor(board)) return withSquare(moved(board, "left"), undefined);
  const cleared = withSquare(board, undefined);
  return col === 0 && row > 0 ? withCursor(cleared, { row: row - 1, col: board.length - 1 }) : moved(cleared, "left");
}

export function moved(board: Board, arrow: Arrow): Board {
  const { row, col } = board.cursor;
  const above = board.lines[row - 1];
  const targets: Record<Arrow, Place> = {
    left: { row, col: Math.max(0, col - 1) },
    right: { row, col: Math.min(board.length - 1, col + 1) },
    up: above ? { row: row - 1, col: isBlank(above) ? 0 : col } : { row, col },
    down: { row: Math.min(MAX_ROWS - 1, row + 1), col },
  };
  return withCursor(board, targets[arrow]);
}

/** The first tap on a square takes the cursor there, and each further tap changes its colour. */
export function tapped(board: Board, place: Place): Board {
  const isAtCursor = place.row === board.cursor.row && place.col === board.cursor.col;
  return isAtCursor ? recoloured(board) : withCursor(board, place);
}

function recoloured(board: Board): Board {
  const square = squareAtCursor(board);
  return square ? withSquare(board, { ...square, colour: NEXT_COLOUR[square.colour] }) : board;
}

/** Takes the cursor to where the next guess goes, if there is room for one. */
export function toBlankLine(board: Board): Board {
  const row = board.lines.findIndex(isBlank);
  return row < 0 ? board : withCursor(board, { row, col: 0 });
}

/** Writes a word on the first blank line. A letter that was green in its place before is bound to be green again. */
export function withWord(board: Board, word: string): Board {
  const row = board.lines.findIndex(isBlank);
  if (row < 0) return board;
  const line = [...word].map((letter, col): Square => {
    const known = board.lines.some((other) => other[col]?.letter === letter && other[col].colour === "g");
    return { letter, colour: known ? "g" : "x" };
  });
  const lines = board.lines.map((old, index) => (index === row ? line : old));
  return withCursor({ ...board, lines }, { row, col: 0 });
}

export function hasRoom(board: Board): boolean {
  return board.lines.some(isBlank);
}

/** The first line that is begun but not finished, or -1. */
export function partialLine(board: Board): number {
  return board.lines.findIndex((line) => !isBlank(line) && !isFull(line));
}

/** The finished lines as the API takes them, each with its index on the board. */
export function finishedLines(board: Board): { index: number; row: Row }[] {
  return board.lines.flatMap((line, index) => {
    if (!isFull(line)) return [];
    const spell = (part: keyof Square) => line.map((square) => square[part]).join("");
    return [{ index, row: { guess: spell("letter"), result: spell("colour") } }];
  });
}

function withCursor(board: Board, cursor: Place): Board {
  return { ...board, cursor, typedToEnd: false };
}

function withSquare(board: Board, square: Square | undefined): Board {
  const { row, col } = board.cursor;
  const lines = board.lines.map((line, index) =>
    index === row ? line.map((old, place) => (place === col ? square : old)) : line,
  );
  return { ...board, lines, typedToEnd: false };
}
