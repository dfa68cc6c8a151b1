import { useEffect, useRef } from "preact/hooks";
import { t } from "#text/pages/solver";
import { Notice } from "../../ui";
import { BestPlay, type OnPlay, Pick } from "./BestPlay";
import type { Advice } from "./useAdvice";

interface Props {
  reply: Advice;
  conflicts: number[];
  /** Whether the board has changed since the reply. */
  stale: boolean;
  onPlay: OnPlay;
}

export function Results({ reply, conflicts, stale, onPlay }: Props) {
  const { totalCount, suggestedGuess, bestGuess } = reply;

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
          {stale && <p class="muted">{t.stale}</p>}
        </div>
        {!suggestedGuess && (
          <p>
            <strong>{t.noMatches}</strong>. {t.checkRows}
          </p>
        )}
        {totalCount > 1 && bestGuess && <BestPlay label={t.bestPlay} best={bestGuess} onPlay={onPlay} />}
        {suggestedGuess && (
          <div class={totalCount === 1 ? "solver-best" : undefined}>
            <Pick label={totalCount === 1 ? t.theWordIs : t.suggestedGuess} word={suggestedGuess} onPlay={onPlay} />
            {totalCount > 1 && <small class="muted">{t.suggestedBecause}</small>}
          </div>
        )}
      </div>
      {totalCount > 0 && (
        <div class="solver-lists">
          <BestLetters letters={reply.bestLetters} />
          <PossibleWords words={reply.words} totalCount={totalCount} />
        </div>
      )}
    </section>
  );
}

function BestLetters({ letters }: { letters: Advice["bestLetters"] }) {
  return (
    <div>
      <h3 id="solver-letters">{t.bestLetters}</h3>
      <ul class="solver-letters" aria-labelledby="solver-letters">
        {letters.map(({ letter, pct }) => (
          <li key={letter}>
            <b>{letter.toUpperCase()}</b>
            <span class="solver-bar" style={{ "--percent": pct }} />
            {pct}%
          </li>
        ))}
      </ul>
    </div>
  );
}

function PossibleWords({ words, totalCount }: { words: string[]; totalCount: number }) {
  return (
    <div>
      <h3 id="solver-words">{t.possibleWords}</h3>
      {/* The arrow keys scroll this list, so they must not reach the board. */}
      <ul
        class="solver-words"
        aria-labelledby="solver-words"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onKeyDown={(event) => event.key.startsWith("Arrow") && event.stopPropagation()}
      >
        {words.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      {totalCount > words.length && <p class="muted">{t.andNMore(totalCount - words.length)}</p>}
    </div>
  );
}
