import { t } from "#text/pages/wrdler";
import type { Schemas } from "../../api";
import { Keyboard, useKeys } from "../../keyboard";
import { Icon } from "../../ui";

const SLOTS = [0, 1];

interface Props {
  game: Schemas["WrdlerState"];
  choosing: boolean;
  onChoosing(choosing: boolean): void;
  onLetter(letter: string): void;
}

/** Two round buttons, each of which opens a keyboard for one letter. */
export function FreeLetters({ game, choosing, onChoosing, onLetter }: Props) {
  const { free_letters: spent, language } = game;
  const keys = { language, onLetter, disabled: !choosing };
  useKeys(keys);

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
    <>
      <div class="wrdler-free">
        {SLOTS.map(roundButton)}
        <p>{choosing ? t.pickLetter : t.freeLettersLeft(SLOTS.length - spent.length)}</p>
      </div>
      {choosing && (
        <div class="wrdler-picker">
          <Keyboard {...keys} />
        </div>
      )}
    </>
  );
}
