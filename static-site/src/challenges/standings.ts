import { useEffect, useRef } from "preact/hooks";
import { api, body, type Schemas } from "../api";
import { language } from "../i18n";
import type { GameType } from "./games";

export type Standings = Schemas["Standings"];

/** Stands in `?game_id=` for whichever puzzle is today's. */
export const DAILY = "daily";

const REFRESH_MS = 10_000;
const INDEX_LAG_MS = 1500;

export const at = (id: string) => ({ params: { path: { id } } });

export async function loadStandings(id: string, type?: GameType): Promise<Standings> {
  const daily = id === DAILY ? await body(api.GET("/api/daily", { params: { query: { type, language } } })) : undefined;
  // The daily route is asked without a token, and so cannot say whether this player has joined.
  return body(api.GET("/api/challenges/{id}", at(daily?.id ?? id)));
}

/** Keeps results fresh while the page is in view: soon once, since their index lags a moment, and then steadily. */
export function useRefresh(reload: () => void, wanted = true): void {
  const latest = useRef(reload);
  latest.current = reload;
  useEffect(() => {
    if (!wanted) return;
    const refresh = () => document.hidden || latest.current();
    const soon = setTimeout(refresh, INDEX_LAG_MS);
    const steadily = setInterval(refresh, REFRESH_MS);
    return () => {
      clearTimeout(soon);
      clearInterval(steadily);
    };
  }, [wanted]);
}
