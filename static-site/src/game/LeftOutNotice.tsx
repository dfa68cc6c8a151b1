import "./leftOut.css";
import { t } from "#text/wordGrid";
import type { Schemas } from "../api";
import { Notice } from "../ui";

/** Says which words, or how many, found no place on a game's board. */
export function LeftOutNotice({ game: { left_out, left_out_words } }: { game: Schemas["LeftOut"] }) {
  if (left_out === 0) return null;
  return (
    <div class="game-left-out">
      <Notice>{left_out_words ? t.leftOutNamed(left_out, left_out_words.join(", ")) : t.leftOut(left_out)}</Notice>
    </div>
  );
}
