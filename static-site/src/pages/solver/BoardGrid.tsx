// biome-ignore-all lint/a11y/useSemanticElements: the squares are a widget, not a table of data
// biome-ignore-all lint/a11y/useFocusableInteractive: a grid's rows take no focus
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid and the page handle the keys
import type { Ref } from "preact";
import { t } from "#text/pages/solver";
import { Icon } from "../../ui";
import { Tile, tileLabel } from "../../wordle";
import type { Board, Place } from "./board";

interface Props {
  board: Board;
  /** The lines that contradict each other. */
  conflicts: number[];
  /** Is given the cursor's square, which is the grid's one tab stop. */
  cursorRef: Ref<HTMLDivElement>;
  onTap(place: Place): void;
}

export function BoardGrid({ board, conflicts, cursorRef, onTap }: Props) {
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== " ") return;
    event.preventDefault();
    onTap(board.cursor);
  }

  return (
    <div
      class="guess-grid solver-board"
      style={{ "--length": board.length }}
      role="grid"
      aria-label={t.board}
      aria-describedby="solver-tap-hint"
      onKeyDown={onKeyDown}
    >
      {board.lines.map((line, row) => (
        <div key={row} class="guess-row" role="row">
          {line.map((square, col) => {
            const isCursor = row === board.cursor.row && col === board.cursor.col;
            return (
              <div
                key={col}
                ref={isCursor ? cursorRef : undefined}
                role="gridcell"
                tabIndex={isCursor ? 0 : -1}
                aria-label={tileLabel(square ?? {})}
                aria-selected={isCursor}
                aria-invalid={conflicts.includes(row) || undefined}
                onClick={() => onTap({ row, col })}
              >
                <Tile {...square} />
              </div>
            );
          })}
          {conflicts.includes(row) && <Icon name="alert" />}
        </div>
      ))}
    </div>
  );
}
