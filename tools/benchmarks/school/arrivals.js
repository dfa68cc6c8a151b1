import { Browser, Crowd } from "./browsers.js";
import { join, openLink, setChallenge } from "./crossword.js";
import { report, seconds } from "./report.js";

const PUPILS = 1000;

/** New pupils follow one link within a minute, type a name and get their board.
 * @param {import("./stack.js").Stack} stack @param {import("./time.js").Time} time */
export async function arrivals({ site }, time) {
  const crowd = new Crowd(site, time);
  const challenge = await setChallenge(await new Browser(crowd).becomePlayer());
  let longestWait = 0;

  await crowd.each(PUPILS, async (pupil, index) => {
    await pupil.think(0, 60);
    const clicked = time.now();
    await openLink(pupil, challenge);
    const opening = time.now() - clicked;
    await pupil.think(2, 6);
    const named = time.now();
    await join(pupil, challenge, `Pupil ${index}`);
    longestWait = Math.max(longestWait, opening + time.now() - named);
    await pupil.get(challenge);
  });

  report(
    crowd.failures.length === 0,
    `${PUPILS} new pupils follow a link within a minute: ${crowd.failures.length} failed`,
    `the longest wait was ${seconds(longestWait)}`,
    ...crowd.summary(),
  );
}
