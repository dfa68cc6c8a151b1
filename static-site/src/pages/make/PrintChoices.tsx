import { t } from "#text/print";
import type { Schemas } from "../../api";
import { capitalized, LANGUAGES, language, languageName } from "../../i18n";
import { Checkbox, Field } from "../../ui";

export type SheetLanguage = Schemas["SheetLanguage"];

/** What a single puzzle and a book both let one choose. */
export interface Look {
  language: SheetLanguage;
  keys: boolean;
  largePrint: boolean;
  wordBank: boolean;
  instructions: string;
  lineArt?: boolean;
}

export const USUAL_PAPER = LANGUAGES[language].usualPaper(navigator.language);
export const USUAL_LOOK: Look = { language, keys: true, largePrint: false, wordBank: false, instructions: "" };

const SHEET_LANGUAGES = [...(Object.keys(LANGUAGES) as SheetLanguage[]), "fr", "de"] as const;

interface Props {
  look: Look;
  /** Whether the sheet will show clues, beside which a word bank makes sense. */
  hasClues: boolean;
  /** True when left out. */
  hasPictures?: boolean;
  onChange(look: Look): void;
}

export function PrintChoices({ look, hasClues, hasPictures = true, onChange }: Props) {
  const change = (part: Partial<Look>) => onChange({ ...look, ...part });
  return (
    <>
      {hasClues && (
        <Checkbox
          label={t.wordBank}
          hint={t.wordBankHint}
          checked={look.wordBank}
          onChange={(wordBank) => change({ wordBank })}
        />
      )}
      <Checkbox label={t.largePrint} checked={look.largePrint} onChange={(largePrint) => change({ largePrint })} />
      {hasPictures && (
        <Checkbox label={t.lineArt} checked={look.lineArt ?? false} onChange={(lineArt) => change({ lineArt })} />
      )}
      <Checkbox label={t.keys} checked={look.keys} onChange={(keys) => change({ keys })} />
      <Field label={t.instructions} hint={t.instructionsHint}>
        <input
          dir="auto"
          value={look.instructions}
          maxLength={300}
          onInput={(event) => change({ instructions: event.currentTarget.value })}
        />
      </Field>
      <Field label={t.language} hint={t.languageHint}>
        <select
          value={look.language}
          onChange={(event) => change({ language: event.currentTarget.value as SheetLanguage })}
        >
          {SHEET_LANGUAGES.map((tag) => (
            <option key={tag} value={tag}>
              {capitalized(languageName(tag))}
            </option>
          ))}
        </select>
      </Field>
    </>
  );
}

interface CountProps {
  label: string;
  hint?: string;
  from: number;
  to: number;
  value: number;
  onChange(value: number): void;
}

export function Count({ from, to, value, onChange, ...field }: CountProps) {
  return (
    <Field {...field}>
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {Array.from({ length: to - from + 1 }, (_, index) => (
          <option key={index}>{from + index}</option>
        ))}
      </select>
    </Field>
  );
}
