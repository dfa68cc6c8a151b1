import { useEffect, useState } from "preact/hooks";
import { t } from "#text/pages/wrdler";
import type { Schemas } from "../../api";
import { Keyboard, useKeys } from "../../keyboard";
import { Icon } from "../../ui";

const SLOTS = [0, 1];
/** Longer than the gap in a double tap. */
const LINGER_MS = 500;

interface Props {
  game: Schemas["WrdlerState"];
  choosing: boolean;
  onChoosing(choosing: boolean): void;
}

/** Two round buttons, each of which opens a keyboard for one letter. */
export function FreeLetters({ game, choosing, onChoosing }: Props) {
  const spent = game.free_letters;

  function roundButton(slot: number) {
    const letter = spent[slot];
    return (
      <button
        key={slot}
        type="button"
        disabled={letter !== undefined}
        aria-label={letter ? t.freeLetterSpent(letter) : t.freeLetter(slot + 1)}
        aria-expanded={letter ? undefined : choosing}
        onClick={() => onChoosing(!choosing)}
        onKeyDown={(event) => event.key === "Escape" && onChoosing(false)}
      >
        {letter ?? <Icon name={choosing ? "close" : "plus"} />}
      </button>
    );
  }

  return (
    <div class="wrdler-free">
      {SLOTS.map(roundButton)}
      <p>{choosing ? t.pickLetter : t.freeLettersLeft(SLOTS.length - spent.length)}</p>
    </div>
  );
}

/** The keyboard for a free letter. It stays a moment after a tap, so that a second tap lands on nothing else. */
export function LetterPicker({
  game,
  choosing,
  onLetter,
}: Omit<Props, "onChoosing"> & { onLetter(letter: string): void }) {
  const [lingering, setLingering] = useState(false);
  const keys = { language: game.language, onLetter, disabled: !choosing };
  useKeys(keys);
  useEffect(() => {
    if (!lingering) return;
    const timer = setTimeout(() => setLingering(false), LINGER_MS);
    return () => clearTimeout(timer);
  }, [lingering]);

  function tap(letter: string) {
    setLingering(true);
    onLetter(letter);
  }

  if (!choosing && !lingering) return null;
  return (
    <div class="wrdler-picker">
      <Keyboard {...keys} onLetter={tap} />
    </div>
  );
}
