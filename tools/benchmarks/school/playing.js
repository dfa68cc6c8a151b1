import { Browser, Crowd } from "./browsers.js";
import { join, setChallenge, solve, WORDS } from "./crossword.js";
import { report } from "./report.js";
import { AFTER_A_GAME, OWNERS_RESULTS } from "./schedules.js";

const CLASS_SIZE = 30;
const CLASSES_PLAYING = 30;
const CLASSES_TYPING = 5;
const ROWS = 20;
const PRINTS = 3;

/** Some classes play crosswords while others type on /make and their teachers print.
 *
 * To keep the run short, moves and results meet the throttles alone: they go as OPTIONS, which takes the same route and
 * reads nothing. Previews are of one word.
 * @param {import("./stack.js").Stack} stack @param {import("./time.js").Time} time */
export async function playing({ site }, time) {
  const [players, makers] = [new Crowd(site, time), new Crowd(site, time)];
  const teacher = await new Browser(players).becomePlayer();
  const challenge = await setChallenge(teacher);
  const game = await join(teacher, challenge, "Teacher");
  let inPlay = true;

  await Promise.all([
    players
      .each(CLASSES_PLAYING * CLASS_SIZE, async (pupil) => {
        await pupil.think(0, 10);
        await solve(pupil, game, () => pupil.send("OPTIONS", `/api/game/${game.id}/guess`));
        await pupil.poll(AFTER_A_GAME, () => pupil.get(challenge));
      })
      .then(() => {
        inPlay = false;
      }),
    players.each(CLASSES_PLAYING, (owner) =>
      owner.poll(
        OWNERS_RESULTS,
        () => owner.send("OPTIONS", `${challenge}/results`),
        () => inPlay,
      ),
    ),
    makers.each(CLASSES_TYPING * CLASS_SIZE, typeList),
    makers.each(CLASSES_TYPING, print),
  ]);

  for (const [crowd, who] of /** @type {const} */ ([
    [players, `${CLASSES_PLAYING} classes of ${CLASS_SIZE} play crosswords`],
    [makers, `${CLASSES_TYPING} classes type on /make meanwhile, and their teachers print`],
  ])) {
    report(crowd.failures.length === 0, `${who}: ${crowd.failures.length} refusals seen`, ...crowd.summary());
  }
}

/** @param {Browser} pupil */
async function typeList(pupil) {
  await pupil.think(0, 10);
  await pupil.becomePlayer();
  await Promise.all([pupil.get("/api/lists"), pupil.get("/api/documents")]);
  for (let row = 0; row < ROWS; row++) {
    await pupil.think(4, 12);
    // The page asks for a preview without a token.
    await new Browser(pupil.crowd).post("/api/puzzles/preview/word-search", { words: ["comet"] });
  }
  await pupil.post("/api/lists", { name: "Mine", entries: [{ term: "comet" }] });
}

/** @param {Browser} teacher */
async function print(teacher) {
  for (let made = 0; made < PRINTS; made++) {
    await teacher.think(20, 60);
    await teacher.send("POST", "/api/puzzles/word-search", { words: WORDS, format: "pdf", copies: CLASS_SIZE });
  }
}
