import { useEffect, useRef } from "preact/hooks";
import { t } from "#text/pages/solver";
import { Notice } from "../../ui";
import { MAX_ROWS, type Question } from "../../wordle";
import { BestPlay, type OnPlay, Pick } from "./BestPlay";
import type { Advice } from "./useAdvice";
import { BestLetters, Likeliest, Words } from "./WordLists";

interface Props {
  question: Question;
  reply: Advice;
  conflicts: number[];
  /** Whether the board has changed since the reply. */
  stale: boolean;
  onPlay: OnPlay;
}

export function Results({ question, reply, conflicts, stale, onPlay }: Props) {
  const { totalCount, rarerCount, suggestedGuess, bestGuess, likeliest = [] } = reply;
  const fitting = totalCount + rarerCount;

  // On a phone the results are under the keyboard.
  const summary = useRef<HTMLDivElement>(null);
  useEffect(() => {
    summary.current?.scrollIntoView({ block: "nearest" });
  }, [reply]);

  return (
    <section class="card stack" aria-label={t.results}>
      <div ref={summary} class="stack solver-summary">
        {conflicts.length > 0 && <Notice tone="warning">{t.conflict(conflicts.map((index) => index + 1))}</Notice>}
        <div>
          <h2>{t.resultsCount(totalCount)}</h2>
          {rarerCount > 0 && <p class="muted">{t.rarerCount(rarerCount)}</p>}
          {stale && <p class="muted">{t.stale}</p>}
        </div>
        {fitting === 0 && (
          <p>
            <strong>{t.noMatches}</strong>. {t.checkRows} {!!question.ruledOut?.length && t.checkRuledOut}
          </p>
        )}
        {fitting === 1 && suggestedGuess && (
          <div class="solver-best">
            <Pick label={t.theWordIs} word={suggestedGuess} onPlay={onPlay} />
          </div>
        )}
        {fitting > 1 && !bestGuess && <p>{t.noRowLeft}</p>}
        {fitting > 1 && bestGuess && (
          <BestPlay
            label={t.bestPlay}
            best={bestGuess}
            lastRow={question.rows.length === MAX_ROWS - 1}
            onPlay={onPlay}
          />
        )}
        {totalCount > 1 && bestGuess && suggestedGuess && (
          <div>
            <Pick label={t.suggestedGuess} word={suggestedGuess} onPlay={onPlay} />
            <small class="muted">{t.suggestedBecause}</small>
          </div>
        )}
      </div>
      {fitting > 1 && <Likeliest chances={likeliest} />}
      {fitting > 0 && (
        <div class="solver-lists">
          <BestLetters letters={reply.bestLetters} />
          <div class="stack">
            <Words title={t.possibleWords} words={reply.words} count={totalCount} />
            {rarerCount > 0 && <Words title={t.rarerWords} words={reply.rarerWords} count={rarerCount} />}
          </div>
        </div>
      )}
    </section>
  );
}
