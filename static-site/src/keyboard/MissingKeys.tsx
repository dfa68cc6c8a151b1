import "./keyboard.css";
import { t } from "#text/keyboard";
import { alphabetOf, language } from "../i18n";

interface Props {
  alphabet?: string[];
  rightToLeft?: boolean;
  onLetter(letter: string): void;
}

/** Beside a text field: the letters of a list's alphabet that the keyboard of the page's language lacks. */
export function MissingKeys({ alphabet = [], rightToLeft, onLetter }: Props) {
  const missing = alphabet.filter((letter) => !alphabetOf(language).includes(letter));
  if (missing.length === 0) return null;
  return (
    // A clicked key leaves the focus in the field, so a phone's keyboard stays up.
    <fieldset
      class="keyboard"
      style={{ "--columns": 11 }}
      dir={rightToLeft ? "rtl" : undefined}
      aria-label={t.keyboard}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="extra">
        {missing.map((letter) => (
          <button key={letter} type="button" onClick={() => onLetter(letter)}>
            {letter}
          </button>
        ))}
      </div>
    </fieldset>
  );
}
