import { t } from "#text/pages/make";
import { ApiError, api, at, body, savedToken } from "../../api";
import { formatDate } from "../../i18n";
import { answersOf, withAnswer } from "./answers";
import { type Draft, entriesOf, isSaved, type SavedList } from "./draft";
import { isBehind } from "./revisions";

/** The list as it was saved, or else the newer one that stood in the way. */
export type Outcome = { saved: SavedList } | { newer: SavedList };

/** Saves a named draft over its list, or as a new list if it has none or that has gone. */
export async function save(draft: Draft): Promise<Outcome> {
  const answers = await answersOf(draft);
  const entries = entriesOf(draft.rows).map((entry) => withAnswer(entry, draft.spelling, answers));
  const content = { name: draft.name.trim(), ...draft.spelling, entries };
  const current = draft.saved && (await findList(draft.saved.id));
  if (!current) return { saved: await body(api.POST("/api/lists", { body: content })) };
  if (isBehind(draft, current)) return { newer: current };
  if (isSaved(draft)) return { saved: current };
  try {
    const change = { ...content, revision: current.revision };
    return { saved: await body(api.PUT("/api/lists/{id}", { ...at(current.id), body: change })) };
  } catch (error) {
    if (error instanceof ApiError && error.code === "stale_revision") return save(draft);
    throw error;
  }
}

/** Nothing when the list is gone, or this browser has since become another player. */
export async function findList(id: string): Promise<SavedList | undefined> {
  try {
    return savedToken() ? await body(api.GET("/api/lists/{id}", at(id))) : undefined;
  } catch (error) {
    if (error instanceof ApiError && [403, 404].includes(error.status)) return undefined;
    throw error;
  }
}

/** A name that none of the player's lists has. Games show it, so it is never made from the list's words. */
export async function unusedName(wanted = t.untitledOn(formatDate(new Date()))): Promise<string> {
  const lists = savedToken() ? await body(api.GET("/api/lists")) : [];
  const taken = new Set(lists.map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${[...wanted].slice(0, 94).join("")} (${number})`;
  return name;
}
