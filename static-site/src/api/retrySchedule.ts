// This file imports nothing, so that a load benchmark can use the site's own schedule.

/** How long a request waits in all for a busy server. */
export const PATIENCE_MS = 30_000;
/** How often a request is sent again after a dropped connection, a 502 or a 504. */
export const RETRIES_WITHOUT_ANSWER = 3;
/** A pause is drawn evenly from zero up to a ceiling, which starts here and doubles with each retry. */
export const FIRST_CEILING_MS = 1000;
export const HIGHEST_CEILING_MS = 8000;

const BUSY_STATUSES = [429, 503];
const NO_ANSWER_STATUSES = [0, 502, 504];

export interface Failure {
  /** 0 when no reply came. */
  status: number;
  /** The reply's `Retry-After`, or 0. */
  retryAfterMs: number;
  /** How many times the request has been sent again so far. */
  retries: number;
  /** Since the request was first sent. */
  elapsedMs: number;
}

/**
 * The milliseconds to wait before sending a request again, or nothing to give up. The whole pause is random ("full
 * jitter"), so a class that was refused together does not come back together.
 */
export function pauseBeforeRetry(failure: Failure, random: () => number = Math.random): number | undefined {
  const { status, retryAfterMs, retries, elapsedMs } = failure;
  const retried =
    BUSY_STATUSES.includes(status) || (NO_ANSWER_STATUSES.includes(status) && retries < RETRIES_WITHOUT_ANSWER);
  if (!retried || elapsedMs + retryAfterMs >= PATIENCE_MS) return undefined;
  return retryAfterMs + random() * Math.min(HIGHEST_CEILING_MS, FIRST_CEILING_MS * 2 ** retries);
}
