import { api, at, body, type Schemas } from "../api";
import { language } from "../i18n";
import { today } from "./days";
import type { GameType } from "./games";

export type Standings = Schemas["Standings"];

/** Stands in `?game_id=` for whichever puzzle is today's. With a date after it, it stands for that day's. */
export const DAILY = "daily";

export async function loadStandings(id: string, type?: GameType): Promise<Standings> {
  const date = id === DAILY ? today() : id.match(/^daily-(.+)/)?.[1];
  const daily = date ? await body(api.GET("/api/daily", { params: { query: { type, language, date } } })) : undefined;
  // The daily route is asked without a token, and so cannot say whether this player has joined.
  return body(api.GET("/api/challenges/{id}", at(daily?.id ?? id)));
}
