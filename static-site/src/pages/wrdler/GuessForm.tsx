import { useRef, useState } from "preact/hooks";
import { t } from "#text/pages/wrdler";
import type { Schemas } from "../../api";
import { typeInField, useKeys } from "../../keyboard";
import { Button, shake } from "../../ui";

type Game = Schemas["WrdlerState"];

const LONGEST_WORD = 6;

interface Props {
  game: Game;
  /** Whether a letter typed anywhere on the page starts a guess. */
  takesKeys: boolean;
  /** Whether a move waits for Retry. */
  stalled: boolean;
  /** Resolves to nothing when the guess was refused. */
  onGuess(word: string): Promise<Game | undefined>;
}

export function GuessForm({ game, takesKeys, stalled, onGuess }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const [sending, setSending] = useState(false);
  // Retry sends the word that was submitted, so the field must go on showing it.
  const locked = sending && stalled;

  useKeys({
    language: game.language,
    disabled: !takesKeys || locked,
    onLetter(letter) {
      if (!input.current) return;
      input.current.value = (input.current.value + letter).slice(0, LONGEST_WORD);
      input.current.focus();
    },
  });

  async function submit(event: Event) {
    event.preventDefault();
    const field = input.current;
    const word = field?.value.trim().toUpperCase();
    if (!field || !word || sending) return;
    setSending(true);
    const after = await onGuess(word);
    setSending(false);
    // A refused word stays, to be mended or sent again after a reveal.
    if (after) field.value = "";
    if (!after?.correct) shake(field);
  }

  return (
    <form class={`wrdler-guess ${game.can_guess ? "ready" : ""}`} onSubmit={submit}>
      <label for="wrdler-word">{t.yourGuess}</label>
      <small id="wrdler-gate">{game.can_guess ? t.mayGuess : t.revealFirst}</small>
      <input
        ref={input}
        id="wrdler-word"
        lang={game.language}
        maxLength={LONGEST_WORD}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="go"
        aria-describedby="wrdler-gate"
        readOnly={locked}
        onKeyDown={(event) => typeInField(event, game.language)}
      />
      <Button type="submit" variant={game.can_guess ? "primary" : "secondary"}>
        {t.submit}
      </Button>
    </form>
  );
}
