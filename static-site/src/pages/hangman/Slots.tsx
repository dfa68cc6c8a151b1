import { t } from "#text/pages/hangman";
import type { Game, Round } from "./kind";

interface Slot {
  state: "hidden" | "revealed" | "fixed" | "missed";
  glyph: string;
}

export function slotsOf({ slotCount, fixedGlyphs, revealedPositions, revealedLetters, term }: Round): Slot[] {
  const answer = term?.match(/\P{M}\p{M}*/gu);
  return Array.from({ length: slotCount }, (_, position): Slot => {
    const fixed = fixedGlyphs.find((each) => each.position === position);
    const revealed = revealedLetters[revealedPositions.indexOf(position)];
    if (fixed) return { state: "fixed", glyph: fixed.glyph };
    if (revealed) return { state: "revealed", glyph: revealed };
    return { state: answer ? "missed" : "hidden", glyph: answer?.[position] ?? "" };
  });
}

/** The runs of slots that a line may not break: it breaks at a space, or after a hyphen. */
function wordsOf(slots: Slot[]): { slots: Slot[]; spaceAfter: boolean }[] {
  let word = { slots: [] as Slot[], spaceAfter: false };
  const words = [word];
  for (const slot of slots) {
    if (slot.glyph === " ") word.spaceAfter = true;
    else word.slots.push(slot);
    if (/[ \p{Pd}/]/u.test(slot.glyph)) {
      word = { slots: [], spaceAfter: false };
      words.push(word);
    }
  }
  return words;
}

/** The slots as a screen reader should say them. */
export function spoken(round: Round): string {
  return wordsOf(slotsOf(round))
    .filter(({ slots }) => slots.length > 0)
    .map(({ slots }) =>
      slots.every(({ state }) => state === "hidden")
        ? t.letters(slots.length)
        : slots.map(({ glyph }) => glyph || t.blank).join(", "),
    )
    .join("; ");
}

export function Slots({ game, round }: { game: Game; round: Round }) {
  const words = wordsOf(slotsOf(round));
  const longest = Math.max(...words.map(({ slots }) => slots.length));
  return (
    <div
      class="hangman-slots"
      role="img"
      dir={game.rightToLeft ? "rtl" : undefined}
      aria-label={spoken(round)}
      style={{ "--longest": longest }}
    >
      {words.map(({ slots, spaceAfter }, index) => (
        <span key={index} class={spaceAfter ? "spaced" : undefined} lang={game.wordLanguage ?? round.language}>
          {slots.map(({ state, glyph }, position) => (
            <b key={position} data-state={state}>
              {glyph}
            </b>
          ))}
        </span>
      ))}
    </div>
  );
}
