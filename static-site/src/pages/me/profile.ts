import { api, body, type Schemas } from "../../api";
import { utcOffset } from "../../challenges/days";
import { noteDailyPlayed } from "../../challenges/memory";

export type Profile = Schemas["Profile"];
export type PlayedGame = Schemas["PlayedGame"];

export function loadProfile(after?: string): Promise<Profile> {
  return body(api.GET("/api/players/me", { params: { query: { after, utcOffset: utcOffset() } } }));
}

/** Gives the home page the marks of a player who has just come from another device. */
export function rememberProgress({ history }: Profile): void {
  for (const { type, language, date, status } of history) {
    if (date && status !== "playing") noteDailyPlayed(type, language, date);
  }
}

/** Every page of the export, joined. */
export async function exportEverything(after?: string): Promise<Schemas["PlayerExport"]> {
  const { next, ...page } = await body(api.GET("/api/players/me/export", { params: { query: { after } } }));
  if (!next) return page;
  const rest = await exportEverything(next);
  return {
    challenges: [...page.challenges, ...rest.challenges],
    classes: [...page.classes, ...rest.classes],
    documents: [...page.documents, ...rest.documents],
    games: [...page.games, ...rest.games],
    lists: [...page.lists, ...rest.lists],
    pictures: [...page.pictures, ...rest.pictures],
    study: [...page.study, ...rest.study],
  };
}

export async function deleteEverything(): Promise<void> {
  const { done } = await body(api.DELETE("/api/players/me"));
  if (!done) await deleteEverything();
}
