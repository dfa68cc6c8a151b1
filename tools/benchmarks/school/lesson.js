import { setTimeout as sleep } from "node:timers/promises";
import { Browser, Crowd } from "./browsers.js";
import { join, openLink, setChallenge, solve } from "./crossword.js";
import { report, seconds } from "./report.js";
import { LOBBY_POLL_MS, PROJECTOR } from "./schedules.js";
import { RealTime } from "./time.js";

/** @typedef {import("./browsers.js").Schemas} Schemas */

const PUPILS = 35;
const LOBBY_MS = 60_000;
const MOST_SPREAD_MS = 2000;
const MOST_LAG_MS = 3000;

/** A live lesson: a minute in the lobby, then a crossword played to its end.  It runs in real time.
 * @param {import("./stack.js").Stack} stack */
export async function lesson({ site, usage }) {
  const crowd = new Crowd(site, new RealTime());
  const teacher = await new Browser(crowd).becomePlayer();
  const challenge = await setChallenge(teacher, { live: true });
  const projector = new Projector();
  /** @type {number[]} */
  const starts = [];
  let inPlay = true;

  const atOpening = usage();
  const watching = teacher.poll(
    PROJECTOR,
    async () => projector.show(await teacher.get(`${challenge}/results`)),
    () => inPlay,
  );
  const pupils = crowd.each(PUPILS, async (pupil, index) => {
    const name = `Pupil ${index}`;
    await pupil.think(0, 10);
    await openLink(pupil, challenge);
    await pupil.post(`${challenge}/lobby`, { name });
    await waitForStart(pupil, challenge);
    const game = await join(pupil, challenge, name);
    starts.push(performance.now());
    await pupil.get(challenge);
    await solve(pupil, game, async (move) =>
      projector.expect(name, await pupil.post(`/api/game/${game.id}/guess`, move)),
    );
  });
  await sleep(LOBBY_MS);
  const atStart = usage();
  await teacher.post(`${challenge}/start`);
  await pupils;
  await sleep(2 * MOST_LAG_MS);
  inPlay = false;
  await watching;

  const spread = Math.max(...starts) - Math.min(...starts);
  const lag = Math.max(...projector.lags);
  report(
    crowd.failures.length === 0 && spread <= MOST_SPREAD_MS,
    `A live lesson of ${PUPILS}: ${starts.length} had their board within ${seconds(spread)} of each other`,
    ...crowd.summary(),
  );
  report(
    projector.unshown.length === 0 && lag <= MOST_LAG_MS,
    `Its projector was at most ${seconds(lag)} behind, over ${projector.lags.length} words`,
    `the lobby cost ${costOf(atOpening, atStart)}`,
    `the game cost ${costOf(atStart, usage())}`,
  );
}

/** @param {Browser} pupil @param {string} challenge */
async function waitForStart(pupil, challenge) {
  for (;;) {
    /** @type {Schemas["Lobby"]} */
    const { startsInMs } = await pupil.get(`${challenge}/lobby`);
    await sleep(startsInMs ?? LOBBY_POLL_MS);
    if (startsInMs !== undefined) return;
  }
}

/** Times each solved word from its pupil's screen to the classroom's. */
class Projector {
  /** @type {number[]} */
  lags = [];
  /** @type {{name: string, percent: number, since: number}[]} */
  unshown = [];

  /** @param {string} name @param {Schemas["CrosswordState"]} game */
  expect(name, { clues, correct }) {
    const percent = Math.floor((100 * clues.filter((clue) => clue.solved).length) / clues.length);
    if (correct) this.unshown.push({ name, percent, since: performance.now() });
  }

  /** @param {Schemas["ChallengeResults"]} results */
  show({ players }) {
    const shown = new Map(players.map((player) => [player.name, player.percent ?? 0]));
    const caughtUp = this.unshown.filter(({ name, percent }) => (shown.get(name) ?? 0) >= percent);
    this.lags.push(...caughtUp.map(({ since }) => performance.now() - since));
    this.unshown = this.unshown.filter((word) => !caughtUp.includes(word));
  }
}

/** At us-east-1's prices for API Gateway, Lambda and DynamoDB, as if every function had a whole core's memory.
 * @param {import("./stack.js").Usage} from @param {import("./stack.js").Usage} to */
function costOf(from, to) {
  const [requests, reads, writes] = [to.requests - from.requests, to.reads - from.reads, to.writes - from.writes];
  const gigabyteSeconds = ((to.functionMs - from.functionMs) / 1000) * (1769 / 1024);
  const dollars = (1.2 * requests + 13.3334 * gigabyteSeconds + 0.125 * reads + 0.625 * writes) / 1e6;
  const used = `${requests} requests, ${reads} read units, ${writes} write units`;
  return `$${dollars.toFixed(4)} in ${Math.round((to.at - from.at) / 1000)} s: ${used}`;
}
