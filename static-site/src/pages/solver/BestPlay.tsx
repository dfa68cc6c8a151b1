import { t } from "#text/pages/solver";
import type { Schemas } from "../../api";
import { Icon } from "../../ui";

export type OnPlay = ((word: string) => void) | undefined;

/** The word that the search chose, what it will cost, and how sure the search is. */
export function BestPlay({ label, best, onPlay }: { label: string; best: Schemas["BestGuess"]; onPlay: OnPlay }) {
  return (
    <div class="solver-best">
      <Pick label={label} word={best.word} onPlay={onPlay} />
      <p>{t.expected(best.expectedGuesses)}</p>
      <p class="solver-proof">
        <Icon name={best.proven ? "check" : best.guaranteed ? "clock" : "alert"} />
        {best.proven ? t.proven : best.guaranteed ? t.unproven : t.unguaranteed}
      </p>
    </div>
  );
}

/** A labelled word that goes onto the board when pressed. */
export function Pick({ label, word, onPlay }: { label: string; word: string; onPlay: OnPlay }) {
  return (
    <p class="solver-pick">
      {label}:{" "}
      <button type="button" title={t.putOnBoard} disabled={!onPlay} onClick={() => onPlay?.(word)}>
        {word.toUpperCase()}
      </button>
    </p>
  );
}
