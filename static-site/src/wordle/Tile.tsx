import "./tiles.css";
import { t } from "#text/wordle";
import { type Colour, coloursOf, describeRow, type Row, STATES } from "./rows";

interface Props {
  letter?: string;
  colour?: Colour;
  class?: string;
}

/** The look of one square. Screen readers skip it, so whatever holds it carries the label. */
export function Tile({ letter, colour, class: extra = "" }: Props) {
  return (
    <span class={`guess-tile ${extra}`} data-state={colour && STATES[colour]} aria-hidden="true">
      {letter?.toUpperCase()}
    </span>
  );
}

export function tileLabel({ letter, colour }: Props): string {
  return letter && colour ? `${letter.toUpperCase()}, ${t.colours[colour]}` : t.empty;
}

/** A played row, at the size of a line of text. */
export function SmallRow({ row }: { row: Row }) {
  return (
    <span class="guess-row small" role="img" aria-label={describeRow(row)}>
      {coloursOf(row).map((colour, place) => (
        <Tile key={place} letter={row.guess[place]} colour={colour} />
      ))}
    </span>
  );
}
