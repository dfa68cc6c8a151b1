// The challenge that every part plays, and what its page sends.
import { SAVE_INTERVAL_MS } from "./schedules.js";

/** @typedef {import("./browsers.js").Browser} Browser */
/** @typedef {import("./browsers.js").Schemas} Schemas */
/** @typedef {Schemas["CrosswordState"]} Game */

export const WORDS = "planet comet orbit meteor nebula eclipse galaxy crater rocket gravity asteroid satellite"
  .split(" ")
  .map((word, index) => ({ word, clue: `Clue ${index + 1} of this week's list about space` }));

/** Gives the challenge's path.
 * @param {Browser} teacher @param {object} options */
export async function setChallenge(teacher, options = {}) {
  const entries = WORDS.map(({ word, clue }) => ({ term: word, definition: clue }));
  /** @type {{id: string}} */
  const list = await teacher.post("/api/lists", { name: "Space", entries });
  /** @type {{id: string}} */
  const { id } = await teacher.post("/api/challenges", { type: "crossword", listId: list.id, ...options });
  return `/api/challenges/${id}`;
}

/** Up to the form that asks for a name.
 * @param {Browser} pupil @param {string} challenge */
export async function openLink(pupil, challenge) {
  await pupil.becomePlayer();
  await pupil.get(challenge);
}

/** Up to the board. Its banner then asks for the challenge again.
 * @param {Browser} pupil @param {string} challenge @param {string} name @returns {Promise<Game>} */
export async function join(pupil, challenge, name) {
  /** @type {Game} */
  const { id } = await pupil.post(`${challenge}/join`, { name });
  return pupil.get(`/api/game/${id}`);
}

/** Types every answer at a letter every two seconds, and checks each, which sends more than checking at the end.
 * @param {Browser} pupil @param {Game} game @param {(move: object) => Promise<unknown>} send */
export async function solve(pupil, game, send) {
  for (const { number, direction, row, col, clue } of game.clues) {
    const word = WORDS.find((each) => each.clue === clue)?.word ?? "";
    let unsavedSince = Number.POSITIVE_INFINITY;
    for (const letter of word) {
      await pupil.think(1, 3);
      unsavedSince = Math.min(unsavedSince, pupil.crowd.time.now());
      if (pupil.crowd.time.now() - unsavedSince < SAVE_INTERVAL_MS) continue;
      unsavedSince = Number.POSITIVE_INFINITY;
      await send({ letters: [{ row, col, letter }] });
    }
    // As if a letter outside the word were unsaved too.
    await send({ letters: [{ row, col, letter: word[0] }] });
    await send({ number, direction, word });
  }
}
