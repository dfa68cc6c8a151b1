import "./keyboard.css";
import { t } from "#text/keyboard";
import { LANGUAGES, type Language } from "../i18n";
import { Icon, type IconName } from "../ui";
import { rowsOf } from "./alphabets";
import type { KeyHandlers } from "./useKeys";

export type KeyState = "correct" | "present" | "absent" | "waiting";

interface Props extends KeyHandlers {
  language: Language;
  /** A list's own letters, in place of the language's. */
  alphabet?: string[];
  rightToLeft?: boolean;
  /** By upper-case letter. */
  states?: Partial<Record<string, KeyState>>;
  /** Whether a letter that has a state is spent, as in hangman. */
  once?: boolean;
  /** Letters beyond the language's own, for a row of their own. */
  extraLetters?: string[];
}

/** The on-screen keyboard. It has Enter, Backspace and arrow keys when it is given their handlers. */
export function Keyboard({
  language,
  alphabet,
  rightToLeft,
  states = {},
  once,
  extraLetters = [],
  disabled,
  ...on
}: Props) {
  const { rows, extra } = alphabet
    ? rowsOf(alphabet)
    : { rows: LANGUAGES[language].keyboard.map((row) => [...row]), extra: extraLetters };
  const [top = [], middle = [], bottom = []] = rows;

  function letterKey(letter: string) {
    const state = states[letter];
    const spent = disabled || (once && state !== undefined);
    return (
      <button
        key={letter}
        type="button"
        data-state={state}
        aria-label={state && `${letter}, ${t.states[state]}`}
        aria-disabled={spent || undefined}
        onClick={() => spent || on.onLetter(letter)}
      >
        {letter}
      </button>
    );
  }

  function commandKey(icon: IconName, label: string, press: () => void) {
    return (
      <button
        type="button"
        class="command"
        aria-label={label}
        aria-disabled={disabled}
        onClick={() => disabled || press()}
      >
        <Icon name={icon} />
      </button>
    );
  }

  return (
    // A clicked key takes no focus, or the physical Enter would press it again.
    <fieldset
      class="keyboard"
      style={{ "--columns": Math.max(top.length, middle.length) }}
      dir={rightToLeft ? "rtl" : undefined}
      aria-label={t.keyboard}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div>{top.map(letterKey)}</div>
      <div>{middle.map(letterKey)}</div>
      <div>
        {on.onEnter && commandKey("enter", t.enter, on.onEnter)}
        {bottom.map(letterKey)}
        {on.onBackspace && commandKey("backspace", t.backspace, on.onBackspace)}
      </div>
      {extra.length > 0 && <div class="extra">{extra.map(letterKey)}</div>}
      {on.onArrow && (
        <div>
          {commandKey("left", t.left, () => on.onArrow?.("left"))}
          {commandKey("right", t.right, () => on.onArrow?.("right"))}
        </div>
      )}
    </fieldset>
  );
}
