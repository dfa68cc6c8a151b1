import { useId } from "preact/hooks";
import { t } from "#text/pages/solver";
import { formatChance } from "./formatChance";
import type { Advice } from "./useAdvice";

const LIKELIEST_SHOWN = 6;

export function Likeliest({ chances }: { chances: NonNullable<Advice["likeliest"]> }) {
  return (
    <div>
      <h3 id="solver-likeliest">{t.likeliest}</h3>
      <ol class="solver-shares solver-likeliest" aria-labelledby="solver-likeliest">
        {chances.slice(0, LIKELIEST_SHOWN).map(({ word, probability }) => (
          <li key={word}>
            <b>{word.toUpperCase()}</b>
            <span class="solver-bar" style={{ "--percent": 100 * probability }} />
            {formatChance(probability)}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function BestLetters({ letters }: { letters: Advice["bestLetters"] }) {
  return (
    <div>
      <h3 id="solver-letters">{t.bestLetters}</h3>
      <ul class="solver-shares" aria-labelledby="solver-letters">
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

/** The first words of so many. */
export function Words({ title, words, count }: { title: string; words: string[]; count: number }) {
  const heading = useId();
  return (
    <div>
      <h3 id={heading}>{title}</h3>
      {/* The arrow keys scroll this list, so they must not reach the board. */}
      <ul
        class="solver-words"
        aria-labelledby={heading}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        tabIndex={0}
        onKeyDown={(event) => event.key.startsWith("Arrow") && event.stopPropagation()}
      >
        {words.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      {count > words.length && <p class="muted">{t.andNMore(count - words.length)}</p>}
    </div>
  );
}
