// The site's own timings, from its source. Each of those files imports nothing.
import { readFileSync } from "node:fs";
import ts from "typescript";

/** @param {string} path */
function fromSite(path) {
  const source = readFileSync(new URL(`../../../static-site/src/${path}.ts`, import.meta.url), "utf8");
  const script = ts.transpile(source, { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 });
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}

/** @type {typeof import("../../../static-site/src/api/retrySchedule")} */
export const { pauseBeforeRetry } = await fromSite("api/retrySchedule");
/** @type {typeof import("../../../static-site/src/pages/crossword/saveInterval")} */
export const { SAVE_INTERVAL_MS } = await fromSite("pages/crossword/saveInterval");
/** @type {typeof import("../../../static-site/src/challenges/schedules")} */
export const { AFTER_A_GAME, LOBBY_POLL_MS, OWNERS_RESULTS, PROJECTOR } = await fromSite("challenges/schedules");
