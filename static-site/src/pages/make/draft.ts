import type { Schemas } from "../../api";

export type Entry = Schemas["ListEntry"];
export type SavedList = Schemas["SavedList"];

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
    .map((row) => ({ term: row.term.trim(), definition: row.definition.trim() }));
}

/** The same for entries that the server would store alike. */
export function keyOf({ term, definition }: Entry): string {
  return JSON.stringify([term, definition].map((text) => text.normalize("NFC").replace(/\s+/g, " ").trim()));
}

export function contentOf(draft: Draft): string {
  return JSON.stringify([draft.name.trim(), entriesOf(draft.rows)]);
}

export function isSaved(draft: Draft): boolean {
  return draft.saved?.content === contentOf(draft);
}

/** Whether replacing the draft would lose work. */
export function hasUnsavedWork(draft: Draft): boolean {
  return !isSaved(draft) && entriesOf(draft.rows).length > 0;
}

export function draftOf(list: SavedList): Draft {
  const draft = { ...emptyDraft(), name: list.name, rows: inserted([], list.entries) };
  return { ...draft, saved: { id: list.id, revision: list.revision, content: contentOf(draft) } };
}
