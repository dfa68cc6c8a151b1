import { alphabetOf, LANGUAGES, type Language } from "../i18n";
import { recall } from "../storage";

/** The most that the API takes. */
export const MAX_RULED_OUT = 3500;

/** The name under which the browser keeps the text that was pasted into the solver. */
export const ruledOutName = (language: Language) => `solver.ruledOut.${language}`;

/** The distinct words of one length in any text, without the accents that make no letter of the language. */
export function wordsIn(text: string, length: number, language: Language): string[] {
  const alphabet = new Set(alphabetOf(language).map((letter) => letter.toLowerCase()));
  const plain = (letter: string) => (alphabet.has(letter) ? letter : letter.normalize("NFD").charAt(0));
  const runs =
    text
      .toLowerCase()
      .normalize("NFC")
      .match(/\p{L}+/gu) ?? [];
  const words = runs
    .filter((run) => run.length === length)
    .map((run) => [...run].map(plain))
    .filter((letters) => letters.every((letter) => alphabet.has(letter)));
  return [...new Set(words.map((letters) => letters.join("")))];
}

/** The kept texts by language, for a player's export. Undefined when there is none. */
export function keptRuledOut(): Record<string, string> | undefined {
  const kept = (Object.keys(LANGUAGES) as Language[]).flatMap((language) => {
    const text = recall<string>(ruledOutName(language));
    return text ? [[language, text] as const] : [];
  });
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}
