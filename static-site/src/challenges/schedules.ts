/** The pause before the next refresh, in milliseconds, or nothing to stop. */
export type Schedule = (refreshesMade: number, unchangedForMs: number) => number | undefined;

const MINUTE_MS = 60_000;

/** The leaderboard's index lags a finished game by a moment. */
const INDEX_LAG_MS = 1500;

export const NEVER: Schedule = () => undefined;

/** A whole school may have a finished game open, on the route that joining needs, so each tab asks only a few times. */
export const AFTER_A_GAME: Schedule = (refreshesMade) => [INDEX_LAG_MS, 30_000, 2 * MINUTE_MS][refreshesMade];

/** An owner's results stay live for as long as players come, and slow down when none do. */
export const OWNERS_RESULTS: Schedule = (refreshesMade, unchangedForMs) => {
  if (refreshesMade === 0) return INDEX_LAG_MS;
  return unchangedForMs < 15 * MINUTE_MS ? 10_000 : MINUTE_MS;
};

/** The server's countdown to a live lesson's start is longer than this, so everyone hears of it in time. */
export const LOBBY_POLL_MS = 2000;

/** The one screen that asks during a live lesson. */
export const PROJECTOR: Schedule = (_, unchangedForMs) => (unchangedForMs < 15 * MINUTE_MS ? 2000 : MINUTE_MS);
