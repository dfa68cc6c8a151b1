import { t } from "#text/pages/solver";
import type { Schemas } from "../../api";
import { Icon } from "../../ui";
import { formatChance } from "./formatChance";

export type OnPlay = ((word: string) => void) | undefined;

interface Props {
  label: string;
  best: Schemas["BestGuess"];
  /** No guess can follow this one. */
  lastRow?: boolean;
  onPlay: OnPlay;
}

/** The word that the search chose, what it will cost, and how sure the search is. */
export function BestPlay({ label, best, lastRow, onPlay }: Props) {
  const chance = formatChance(best.winChance);
  const [proven, unproven] = best.guaranteed ? [t.proven, t.unproven] : [t.provenRisky, t.unprovenRisky];
  return (
    <div class="solver-best">
      <Pick label={label} word={best.word} onPlay={onPlay} />
      {lastRow ? (
        <p>{t.lastRow(chance)}</p>
      ) : (
        <>
          <p>
            {t.expected(best.expectedGuesses)} {!best.guaranteed && t.winChance(chance)}
          </p>
          <p class="solver-proof">
            <Icon name={best.proven ? "check" : "clock"} />
            {best.proven ? proven : unproven}
          </p>
        </>
      )}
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
