import { t } from "#text/pages/make";
import { ApiError, api, at, body } from "../../api";
import { type ChangeDraft, contentOf, type Draft, entriesOf, isSaved } from "./draft";

/** Saves the draft unless it is saved already, and gives the list's id. What is typed meanwhile stays. */
export async function save(draft: Draft, changeDraft: ChangeDraft): Promise<string> {
  const name = draft.name.trim() || t.untitled;
  const list = { name, entries: entriesOf(draft.rows) };
  const id =
    (draft.saved && (await update(draft.saved.id, isSaved(draft) ? undefined : list))) ??
    (await body(api.POST("/api/lists", { body: list }))).id;
  changeDraft((now) => ({
    ...now,
    name: now.name.trim() ? now.name : name,
    saved: { id, content: contentOf({ ...draft, name }) },
  }));
  return id;
}

/** Nothing when the list is gone, or this browser has since become another player. */
async function update(
  id: string,
  list?: { name: string; entries: ReturnType<typeof entriesOf> },
): Promise<string | undefined> {
  try {
    await (list ? api.PUT("/api/lists/{id}", { ...at(id), body: list }) : api.GET("/api/lists/{id}", at(id)));
    return id;
  } catch (error) {
    if (error instanceof ApiError && [403, 404].includes(error.status)) return undefined;
    throw error;
  }
}
