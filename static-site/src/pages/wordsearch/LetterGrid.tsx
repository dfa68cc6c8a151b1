import { t } from "#text/pages/wordsearch";
import type { Schemas } from "../../api";
import { type Cell, sameCell } from "../../game/cells";
import { type Selecting, useSelecting } from "./useSelecting";

interface Props extends Selecting {
  game: Schemas["WordSearchState"];
  zoomed: boolean;
  /** Selections that are on their way to the server. */
  unjudged: Cell[][];
}

const HUES = ["mint", "amber", "lilac", "coral", "sky", "lime", "rose"];

/** The class that gives a word the same colour in the grid and in the list. */
export function hueOf(wordIndex: number): string {
  return `hue-${HUES[wordIndex % HUES.length]}`;
}

export function LetterGrid({ game, zoomed, unjudged, ...selecting }: Props) {
  const { grid, words, board_size: size } = game;
  const { selection, spell } = selecting;
  const { cursor, setCursor, handlers } = useSelecting(size, Boolean(game.right_to_left), selecting);
  const playing = game.status === "in_progress";
  const found = words.flatMap((word) => (word.found ? (word.cells ?? []) : []));
  const selected = [selection, ...unjudged].flat();
  const holds = (cells: Cell[], cell: Cell) => cells.some((each) => sameCell(each, cell));

  function letterCell(letter: string, cell: Cell) {
    const atCursor = sameCell(cell, cursor);
    return (
      <td
        key={cell.col}
        class={holds(found, cell) ? "found" : undefined}
        tabIndex={atCursor ? 0 : -1}
        data-autofocus={atCursor || undefined}
        aria-selected={holds(selected, cell)}
        onFocus={() => setCursor(cell)}
      >
        {letter}
      </td>
    );
  }

  return (
    <div class={`wordsearch-grid ${zoomed ? "zoomed" : ""} ${playing ? "playing" : ""}`}>
      {selection.length > 1 && (
        <p class="wordsearch-spelled" aria-hidden="true">
          {spell(selection)}
        </p>
      )}
      <div class="wordsearch-viewport" dir={game.right_to_left ? "rtl" : undefined}>
        <div class="wordsearch-sheet" style={{ "--size": size }}>
          <svg viewBox={`-0.5 -0.5 ${size} ${size}`} aria-hidden="true">
            {words.map(({ text, cells, found, hint }, index) =>
              cells ? (
                <Stroke key={text} cells={cells} kind={found ? `found ${hueOf(index)}` : "missed"} />
              ) : (
                hint && <circle key={text} cx={hint.col} cy={hint.row} r="0.4" />
              ),
            )}
            {[selection, ...unjudged].map((cells, index) => (
              <Stroke key={index} cells={cells} kind="selected" />
            ))}
          </svg>
          <table
            role="grid"
            aria-label={t.grid}
            aria-multiselectable
            lang={game.word_language ?? game.language}
            {...(playing ? handlers : {})}
          >
            <tbody>
              {grid.map((letters, row) => (
                <tr key={row}>{letters.map((letter, col) => letterCell(letter, { row, col }))}</tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </div>
  );
}

/** A marker-pen line through some cells. */
function Stroke({ cells, kind }: { cells: Cell[]; kind: string }) {
  const [from, to] = [cells[0], cells.at(-1)];
  return from && to ? <line class={kind} x1={from.col} y1={from.row} x2={to.col} y2={to.row} pathLength="1" /> : null;
}
