import { useLayoutEffect, useState } from "preact/hooks";
import type { Schemas } from "../../api";
import { recall, remember } from "../../storage";

export type Entry = Schemas["ListEntry"];

export interface Row extends Entry {
  key: number;
}

/** The list being worked on. The browser keeps it, so a reload or a change of language loses nothing. */
export interface Draft {
  name: string;
  rows: Row[];
  /** The saved list that this one started from, and what it held then. */
  saved?: { id: string; content: string };
}

export type ChangeDraft = (change: (draft: Draft) => Draft) => void;

export const EMPTY_DRAFT: Draft = { name: "", rows: [] };
const STORAGE_NAME = "make.draft";

export function useDraft(): [Draft, ChangeDraft] {
  const [draft, setDraft] = useState(() => recall<Draft>(STORAGE_NAME) ?? EMPTY_DRAFT);
  useLayoutEffect(() => remember(STORAGE_NAME, draft), [draft]);
  return [draft, setDraft];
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

export function draftOf(list: Schemas["SavedList"]): Draft {
  const draft = { name: list.name, rows: inserted([], list.entries) };
  return { ...draft, saved: { id: list.id, content: contentOf(draft) } };
}
