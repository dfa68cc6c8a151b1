import type { Schemas } from "../../api";

export type Entry = Schemas["ListEntry"];
export type SavedList = Schemas["SavedList"];

export type Spelling = Schemas["ListSpelling"];

/** Its `answer` is one that was typed or saved. A row without one is played by its term's usual answer. */
export interface Row extends Entry {
  key: number;
}

/** The list being worked on. Browsers keep it between releases, so a new field must be optional. */
export interface Draft {
  /** Stays the same while the draft is edited, and changes when another takes its place. */
  id?: number;
  name: string;
  rows: Row[];
  /** The saved list that this one started from, and what it held then. */
  saved?: { id: string; content: string; revision?: number };
  /** Left out, the grid is as large as the words need. */
  gridSize?: number;
  spelling?: Spelling;
  /** The language that an imported file's header named, to be confirmed. */
  proposedLanguage?: string;
  /** Whether the owner has answered a proposal, or chosen a language unasked. */
  languageSettled?: boolean;
}

export type ChangeDraft = (change: (draft: Draft) => Draft) => void;

export function emptyDraft(): Draft {
  return { id: Math.random(), name: "", rows: [] };
}

/** The rows with new ones put in at a place. */
export function inserted(rows: Row[], entries: Entry[], at = rows.length): Row[] {
  const firstKey = Math.max(0, ...rows.map((row) => row.key)) + 1;
  const added = entries.map(({ term, definition }, index) => ({ key: firstKey + index, term, definition }));
  return [...rows.slice(0, at), ...added, ...rows.slice(at)];
}

export function isBlank(row: Entry): boolean {
  return !row.term.trim() && !row.definition.trim();
}

export function entriesOf(rows: Row[]): Entry[] {
  return rows
    .filter((row) => !isBlank(row))
    .map((row) => ({
      term: row.term.trim(),
      definition: row.definition.trim(),
      answer: row.answer?.trim() || undefined,
      picture: row.picture,
    }));
}

/** The same for entries that the server would store alike. */
export function keyOf({ term, definition }: Entry): string {
  return JSON.stringify([term, definition].map(tidy));
}

export function tidy(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** Only what is set, or nothing, so that equal settings are equal as JSON. */
export function spellingOf({ language, strictAccents, keepArticles }: Spelling = {}): Spelling | undefined {
  if (!language && !strictAccents && !keepArticles) return undefined;
  return { language, strictAccents: strictAccents || undefined, keepArticles: keepArticles || undefined };
}

export function contentOf(draft: Draft): string {
  const spelling = spellingOf(draft.spelling);
  return JSON.stringify([draft.name.trim(), entriesOf(draft.rows), ...(spelling ? [spelling] : [])]);
}

export function isSaved(draft: Draft): boolean {
  return draft.saved?.content === contentOf(draft);
}

/** Whether replacing the draft would lose work. */
export function hasUnsavedWork(draft: Draft): boolean {
  return !isSaved(draft) && entriesOf(draft.rows).length > 0;
}

/** Rows that keep the entries' answers. */
export function rowsOf(entries: Entry[]): Row[] {
  return entries.map((entry, index) => ({ ...entry, key: index + 1 }));
}

/** A saved term that is played whole stays so, even if a new row with it would not be. */
export function draftOf(list: SavedList): Draft {
  const entries = list.entries.map(({ term, definition, answer, picture }) => ({
    picture,
    term,
    definition,
    answer: answer ?? (/\P{L}/u.test(term) ? term : undefined),
  }));
  const draft = { ...emptyDraft(), name: list.name, rows: rowsOf(entries), spelling: spellingOf(list) };
  return { ...draft, saved: { id: list.id, revision: list.revision, content: contentOf(draft) } };
}
