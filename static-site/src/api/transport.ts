import { ApiError, isRefusal } from "./ApiError";
import { pauseBeforeRetry } from "./retrySchedule";

// A little over API Gateway's own limit, so only a dead connection gets this far.
const TIMEOUT_MS = 32_000;

/** Idempotency keys of the requests that got no final answer, so that the player's own Retry also counts once. */
const unsettledKeys = new Map<string, string>();

let clockOffsetMs = 0;

/** The time by the server's clock, which a game's timestamps are in. */
export function serverNow(): number {
  return Date.now() + clockOffsetMs;
}

/** Sends a request, again if need be, until it succeeds. Throws an `ApiError` otherwise. */
export async function sendRequest(request: Request): Promise<Response> {
  // A closing page does not live long enough to read a body, so what it sends has no key and must be safe to repeat.
  if (request.method !== "POST" || request.keepalive) return sendWithRetries(request);

  const fingerprint = `${request.url} ${await request.clone().text()}`;
  const key = unsettledKeys.get(fingerprint) ?? randomKey();
  unsettledKeys.delete(fingerprint);
  request.headers.set("Idempotency-Key", key);
  try {
    return await sendWithRetries(request);
  } catch (error) {
    if (!isRefusal(error)) unsettledKeys.set(fingerprint, key);
    throw error;
  }
}

async function sendWithRetries(request: Request): Promise<Response> {
  const firstSent = performance.now();
  for (let retries = 0; ; retries++) {
    const response = await sendOnce(request);
    if (response?.ok) return response;
    if (!response && !navigator.onLine) throw ApiError.noReply();
    const pause = pauseBeforeRetry({
      status: response?.status ?? 0,
      retryAfterMs: Number(response?.headers.get("Retry-After")) * 1000 || 0,
      retries,
      elapsedMs: performance.now() - firstSent,
    });
    if (pause === undefined) throw response ? await ApiError.of(response) : ApiError.noReply();
    await new Promise((resume) => setTimeout(resume, pause));
  }
}

/** The whole reply, or nothing if the connection failed before its last byte. */
async function sendOnce(request: Request): Promise<Response | undefined> {
  request.signal.throwIfAborted();
  const attempt = new AbortController();
  const abort = () => attempt.abort();
  const timeout = setTimeout(abort, TIMEOUT_MS);
  request.signal.addEventListener("abort", abort);
  try {
    const response = await fetch(request.clone(), { signal: attempt.signal });
    await response.clone().arrayBuffer();
    if (request.method === "POST") noteClock(response);
    return response;
  } catch {
    request.signal.throwIfAborted();
    return undefined;
  } finally {
    clearTimeout(timeout);
  }
}

function noteClock(response: Response): void {
  const offset = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  // The header has whole seconds, so a small difference is only rounding.
  clockOffsetMs = Math.abs(offset) > 3000 ? offset : 0;
}

// crypto.randomUUID is missing on plain HTTP, which is how a phone reaches a laptop.
function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}
