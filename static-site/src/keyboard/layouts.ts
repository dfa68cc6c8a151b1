import { alphabetOf, LANGUAGES, type Language } from "../i18n";

const LETTER_KEYS = 26;

const keyCodes = (letters: string) => [...letters].map((letter) => `Key${letter}`);

/** The physical keys under a language's three rows, as `KeyboardEvent.code` names them. */
const CODES = [
  [...keyCodes("QWERTYUIOP"), "BracketLeft", "BracketRight"],
  [...keyCodes("ASDFGHJKL"), "Semicolon", "Quote"],
  [...keyCodes("ZXCVBNM"), "Comma", "Period"],
];

/** Whether the language has this letter, in either case and with or without an accent. */
export function isInAlphabet(letter: string, language: Language): boolean {
  const upper = letter.toUpperCase();
  return [upper, upper.normalize("NFD").charAt(0)].some((each) => alphabetOf(language).includes(each));
}

/**
 * The upper-case letter of a language that a key press means. A key of another script means the letter in the same
 * place on that language's keyboard, so nobody has to switch layouts. With no language, any letter means itself.
 */
export function letterOf({ key, code }: KeyboardEvent, language?: Language): string | undefined {
  if ([...key].length !== 1) return undefined;
  const typed = key.toUpperCase().replace("Ё", "Е");
  if (!language) return /^\p{L}$/u.test(typed) ? typed : undefined;

  const alphabet = alphabetOf(language);
  const unaccented = typed.normalize("NFD").charAt(0);
  const own = [typed, unaccented].find((letter) => alphabet.includes(letter));
  // Only an alphabet that outnumbers the letter keys has letters where other layouts have punctuation.
  if (own || (alphabet.length <= LETTER_KEYS && !/\p{L}/u.test(typed))) return own;
  const row = CODES.findIndex((codes) => codes.includes(code));
  return LANGUAGES[language].keyboard[row]?.[CODES[row]?.indexOf(code) ?? -1];
}
