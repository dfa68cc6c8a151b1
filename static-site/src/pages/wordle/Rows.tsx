import { t } from "#text/pages/wordle";
import type { Schemas } from "../../api";
import { coloursOf, describeRow, type Row, Tile } from "../../wordle";

/** A guess with its colours. A fresh one turns over tile by tile. */
export function PlayedRow({ row, fresh }: { row: Row; fresh: boolean }) {
  return (
    <div class={`guess-row ${fresh ? "fresh" : ""}`} role="img" aria-label={describeRow(row)}>
      {coloursOf(row).map((colour, place) => (
        <Tile key={place} letter={row.guess[place]} colour={colour} />
      ))}
    </div>
  );
}

interface DraftProps {
  /** Left out for a row that the player has not reached. */
  word?: string;
  length: number;
  /** Each shows faintly in its square until a letter is typed there. */
  hints: Schemas["WordleHintedLetter"][];
}

export function DraftRow({ word, length, hints }: DraftProps) {
  const hinted = hints.map(({ position, letter }) => t.hinted(position + 1, letter.toUpperCase()));
  const label = [word ? [...word].join(" ") : t.emptyRow, ...hinted].join(". ");
  return (
    <div class={`guess-row ${word === undefined ? "" : "draft"}`} role="img" aria-label={label}>
      {Array.from({ length }, (_, place) => {
        const typed = word?.[place];
        const faint = hints.find(({ position }) => position === place)?.letter;
        return <Tile key={place} letter={typed ?? faint} class={typed ? "typed" : faint && "hinted"} />;
      })}
    </div>
  );
}
