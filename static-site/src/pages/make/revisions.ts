import {
  type Draft,
  draftOf,
  type Entry,
  entriesOf,
  isSaved,
  keyOf,
  rowsOf,
  type SavedList,
  type Spelling,
  spellingOf,
} from "./draft";

/** The name and entries that the draft's list had when it was last read or saved. */
function baseOf({ saved }: Draft): [name: string, entries: Entry[], spelling?: Spelling] {
  return saved ? JSON.parse(saved.content) : ["", []];
}

/** Whether the list has been changed elsewhere. A draft that has no revision yet is compared by its content. */
export function isBehind(draft: Draft, list: SavedList): boolean {
  if (draft.saved?.revision !== undefined) return list.revision > draft.saved.revision;
  const [name, entries] = baseOf(draft);
  return name !== list.name || entries.map(keyOf).join() !== list.entries.map(keyOf).join();
}

/** The draft as the newer list, unless that would replace changes made here. */
export function refreshed(draft: Draft, list: SavedList): Draft {
  return isSaved(draft) && isBehind(draft, list) ? { ...draft, ...draftOf(list), id: draft.id } : draft;
}

/** The newer list with the changes made here. A row that both sides changed is kept in both forms. */
export function combined(draft: Draft, list: SavedList): Draft {
  const [baseName, baseEntries, baseSpelling] = baseOf(draft);
  const newer = draftOf(list);
  const mine = entriesOf(draft.rows);
  const [inBase, inMine, inTheirs] = [keysOf(baseEntries), keysOf(mine), keysOf(newer.rows)];
  const kept = mine.flatMap((entry) => {
    const [base, theirs] = [inBase.get(keyOf(entry)), inTheirs.get(keyOf(entry))];
    return base && base.answer === entry.answer && base.picture === entry.picture ? (theirs ?? []) : entry;
  });
  const sameSpelling = JSON.stringify(spellingOf(draft.spelling)) === JSON.stringify(baseSpelling);
  const added = newer.rows.filter((entry) => !inMine.has(keyOf(entry)) && !inBase.has(keyOf(entry)));
  return {
    ...draft,
    name: draft.name.trim() === baseName ? list.name : draft.name,
    rows: rowsOf([...kept, ...added]),
    spelling: sameSpelling ? newer.spelling : draft.spelling,
    saved: newer.saved,
  };
}

function keysOf(entries: Entry[]): Map<string, Entry> {
  return new Map(entries.map((entry) => [keyOf(entry), entry]));
}
