import { t } from "#text/daily";
import { api, body, useLoad } from "../api";
import { embedded, formatNumber, formatPercent, href } from "../i18n";
import { utcOffset } from "./days";
import type { Standings } from "./standings";

/** Below this many players, a place says more than a percentage. */
const FEWEST_FOR_PERCENT = 20;

/** The player's streak, and their place among everyone who has ended this daily puzzle. */
export function DailyResult({ standings: { type, standing }, over }: { standings: Standings; over: boolean }) {
  const streak = useLoad(
    async () =>
      over
        ? (await body(api.GET("/api/players/me", { params: { query: { utcOffset: utcOffset() } } }))).streaks
            .dailyPuzzle
        : undefined,
    [over, standing?.rank],
  ).value;
  const share =
    standing && standing.players >= FEWEST_FOR_PERCENT
      ? Math.floor((100 * (standing.players - standing.rank)) / standing.players)
      : 0;
  return (
    <>
      {standing ? (
        <p>
          <strong>
            {(standing.exact ? t.place : t.roughPlace)(formatNumber(standing.rank), formatNumber(standing.players))}
          </strong>{" "}
          {share > 0 && t.aheadOf(formatPercent(share))}
        </p>
      ) : (
        <p class="muted">{over ? t.unranked : t.finishToSee}</p>
      )}
      {streak && <p>{t.streak(streak.current, streak.longest)}</p>}
      {!embedded && <a href={href(`/archive?game=${type}`)}>{t.archive}</a>}
    </>
  );
}
