import { api, at, body, type Schemas } from "../api";
import { language } from "../i18n";
import type { GameType } from "./games";

export type Standings = Schemas["Standings"];

/** Stands in `?game_id=` for whichever puzzle is today's. */
export const DAILY = "daily";

export async function loadStandings(id: string, type?: GameType): Promise<Standings> {
  const daily = id === DAILY ? await body(api.GET("/api/daily", { params: { query: { type, language } } })) : undefined;
  // The daily route is asked without a token, and so cannot say whether this player has joined.
  return body(api.GET("/api/challenges/{id}", at(daily?.id ?? id)));
}
