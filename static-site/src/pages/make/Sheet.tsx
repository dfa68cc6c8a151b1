import "./sheet.css";
import { t } from "#text/pages/make";
import type { Crossword, Puzzle, WordSearch } from "./puzzle";

const CELL = 20;
const HUES = ["mint", "amber", "lilac", "coral", "sky", "lime", "rose"];

const centre = (index: number) => (index + 0.5) * CELL;

/** A puzzle's grid, drawn as it will be printed. */
export function Sheet({ puzzle, answers }: { puzzle: Puzzle; answers: boolean }) {
  return "placements" in puzzle ? (
    <CrosswordGrid puzzle={puzzle} answers={answers} />
  ) : (
    <WordSearchGrid puzzle={puzzle} answers={answers} />
  );
}

function WordSearchGrid({ puzzle, answers }: { puzzle: WordSearch; answers: boolean }) {
  const side = puzzle.grid.length * CELL;
  const drawn = columnsOf(puzzle);
  return (
    <svg
      viewBox={`0 0 ${side} ${side}`}
      role="img"
      aria-label={t.gridOf(puzzle.placedWords.length, puzzle.grid.length, puzzle.grid.length)}
    >
      {answers &&
        puzzle.placedWords.map(({ word, startRow, startCol, direction: [down = 0, across = 0] }, index) => {
          const steps = word.replace(/[\p{M}\p{Cf}]/gu, "").match(/./gu)?.length ?? 1;
          return (
            <line
              key={word}
              class={`hue-${HUES[index % HUES.length]}`}
              x1={centre(drawn(startCol))}
              y1={centre(startRow)}
              x2={centre(drawn(startCol + across * (steps - 1)))}
              y2={centre(startRow + down * (steps - 1))}
            />
          );
        })}
      {cellsOf(puzzle.grid).map(({ row, col, letter }) => (
        <text key={`${row} ${col}`} x={centre(drawn(col))} y={centre(row)}>
          {letter}
        </text>
      ))}
    </svg>
  );
}

function CrosswordGrid({ puzzle, answers }: { puzzle: Crossword; answers: boolean }) {
  const cells = cellsOf(puzzle.grid);
  const drawn = columnsOf(puzzle);
  const [top, height] = extent(cells.map((cell) => cell.row));
  const [left, width] = extent(cells.map((cell) => drawn(cell.col)));
  const own = ownCells(puzzle);
  const numbers = new Map(puzzle.placements.map(({ row, col, number }) => [`${row} ${col}`, number]));
  return (
    <svg
      viewBox={`${left * CELL - 1} ${top * CELL - 1} ${width * CELL + 2} ${height * CELL + 2}`}
      role="img"
      aria-label={t.gridOf(puzzle.placements.length, width, height)}
    >
      {cells.map(({ row, col, letter }) => (
        <g key={`${row} ${col}`} transform={`translate(${drawn(col) * CELL} ${row * CELL})`}>
          <rect class={own.has(`${row} ${col}`) ? "make-own" : undefined} width={CELL} height={CELL} />
          <text
            class="make-number"
            x={puzzle.rightToLeft ? CELL - 1.5 : 1.5}
            y="4"
            direction={puzzle.rightToLeft ? "rtl" : "ltr"}
          >
            {numbers.get(`${row} ${col}`)}
          </text>
          <text x={CELL / 2} y={CELL / 2 + 1.5}>
            {answers && letter}
          </text>
        </g>
      ))}
    </svg>
  );
}

/** The cells of the list's own words, when there are added ones to tell them from. */
function ownCells({ placements, grid }: Crossword): Set<string> {
  const cells = new Set<string>();
  for (let { row, col, direction, added } of placements.some((each) => each.added) ? placements : []) {
    for (; !added && grid[row]?.[col]; direction === "across" ? col++ : row++) cells.add(`${row} ${col}`);
  }
  return cells;
}

/** Where each column is drawn, counted from the left. */
function columnsOf({ grid, rightToLeft }: Puzzle): (col: number) => number {
  return (col) => (rightToLeft ? grid.length - 1 - col : col);
}

function cellsOf(grid: string[][]) {
  return grid
    .flatMap((letters, row) => letters.map((letter, col) => ({ row, col, letter })))
    .filter((cell) => cell.letter);
}

/** The first index and how many there are up to the last. */
function extent(indexes: number[]): [number, number] {
  if (indexes.length === 0) return [0, 1];
  const first = Math.min(...indexes);
  return [first, Math.max(...indexes) - first + 1];
}
