import { alphabetOf, LANGUAGE_TAGS, LANGUAGES } from "../i18n";

/** Twelve keys are each 24 px wide on a 320 px screen. */
const MOST_KEYS_IN_A_ROW = 12;

export interface KeyRows {
  rows: string[][];
  extra: string[];
}

/** A list's alphabet on the largest shipped keyboard that it covers, or else in three rows in its own order. */
export function rowsOf(alphabet: string[]): KeyRows {
  const [covered] = LANGUAGE_TAGS.filter((tag) => alphabetOf(tag).every((letter) => alphabet.includes(letter))).sort(
    (first, second) => alphabetOf(second).length - alphabetOf(first).length,
  );
  const width = Math.min(MOST_KEYS_IN_A_ROW, Math.ceil(alphabet.length / 3));
  const rows = covered
    ? LANGUAGES[covered].keyboard.map((row) => [...row])
    : [0, 1, 2].map((row) => alphabet.slice(row * width, (row + 1) * width));
  return { rows, extra: alphabet.filter((letter) => !rows.flat().includes(letter)) };
}

/** Text in the capitals of a list's language, in which a Turkish i becomes İ and a Georgian letter stays. */
export function capitals(text: string, tag?: string, alphabet: string[] = []): string {
  return [...text].map((each) => (alphabet.includes(each) ? each : each.toLocaleUpperCase(tag ?? "und"))).join("");
}

/** The key that a typed letter means: its own, or else the one that its language sorts it with, as É with E. */
export function keyFor(typed: string, tag: string, alphabet: string[]): string | undefined {
  const letter = capitals(typed, tag, alphabet);
  const { compare } = new Intl.Collator(tag, { sensitivity: "base" });
  return alphabet.includes(letter) ? letter : alphabet.find((key) => compare(key, letter) === 0);
}
