// Usage: node smoke.js URL
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";

/** @typedef {import("../../static-site/src/api/schema").components["schemas"]} Schemas */

const site = process.argv[2];
const WORDS = ["planet", "comet", "orbit"].map((word) => ({ word, clue: "Found in space" }));
let authorization = {};

/** Sends a request, and sends it again while a function or the database is waking.
 * @param {string} method @param {string} path @param {object} [body] */
async function send(method, path, body) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": randomUUID(), ...authorization };
  for (let attempt = 1; ; attempt++) {
    const reply = await fetch(new URL(path, site), { method, headers, body: JSON.stringify(body) });
    if (reply.ok) return reply;
    if (reply.status !== 503 || attempt === 5) throw new Error(`${path} gave ${reply.status}: ${await reply.text()}`);
    await sleep(1000);
  }
}

/** @template T @param {string} path @param {object} [body] @returns {Promise<T>} */
async function post(path, body = {}) {
  return /** @type {T} */ (await (await send("POST", path, body)).json());
}

/** Starts a game and plays it until it is over.
 * @template {Schemas["GameState"]} State
 * @param {State["type"]} type @param {(game: State) => Promise<object> | object} guess @param {string} [verb] */
async function play(type, guess, verb = "guess") {
  /** @type {State} */
  let game = await post("/api/game/new", { type });
  for (let moves = 0; game.status !== "completed"; moves++) {
    assert(moves < 200, "the game does not end");
    game = await post(`/api/game/${game.id}/${verb}`, await guess(game));
  }
}

/** @type {Record<string, () => Promise<void>>} */
const steps = {
  async site() {
    assert.match(await (await send("GET", "/ru/solver")).text(), /<html/);
  },
  async player() {
    /** @type {{token: string}} */
    const { token } = await post("/api/players");
    authorization = { Authorization: `Bearer ${token}` };
    await send("GET", "/api/categories");
  },
  "word search": () =>
    play("wordsearch", (/** @type {Schemas["WordSearchState"]} */ game) => ({
      word: game.words.find((word) => !word.found)?.text,
    })),
  crossword: () => play("crossword", () => ({}), "hint"),
  Wrdler: () =>
    play("wrdler", (/** @type {Schemas["WrdlerState"]} */ game) => {
      const row = game.grid.findIndex((cells) => cells.includes(null));
      return { cell: { row, col: game.grid[row]?.indexOf(null) } };
    }),
  "Wordle, by the solver": () =>
    play("wordle", async (/** @type {Schemas["WordleState"]} */ { rows }) => {
      if (rows.length === 0) return { word: "crane" };
      /** @type {{bestGuess: {word: string}}} */
      const advice = await post("/api/solver", { rows });
      return { word: advice.bestGuess.word };
    }),
  async hangman() {
    /** @type {{id: string}} */
    const { id } = await post("/api/hangman", { categoryId: 1, termCount: 3 });
    for (const roundIndex of [0, 1, 2]) {
      for (const letter of "EAORITLNSHCPGDMUBKWYFZVJXQ") {
        /** @type {{roundComplete: boolean}} */
        const round = await post(`/api/hangman/${id}/guess`, { roundIndex, letter });
        if (round.roundComplete) break;
      }
    }
    /** @type {{score: number}} */
    const { score } = await post(`/api/hangman/${id}/submit`);
    assert(score >= 30, "three rounds score at least 30");
  },
  async "a printed crossword"() {
    const pdf = await send("POST", "/api/puzzles/crossword", { words: WORDS, format: "pdf" });
    assert.match(await pdf.text(), /^%PDF/);
  },
  async "a list and a challenge"() {
    const entries = WORDS.map(({ word, clue }) => ({ term: word, definition: clue }));
    /** @type {{id: string}} */
    const list = await post("/api/lists", { name: "Smoke test", entries });
    /** @type {{id: string}} */
    const challenge = await post("/api/challenges", { type: "wordsearch", list_id: list.id });
    await send("GET", `/api/challenges/${challenge.id}`);
  },
  async "deleting the player"() {
    await send("DELETE", "/api/players/me");
  },
};

for (const [name, step] of Object.entries(steps)) {
  try {
    await step();
    console.log(`ok      ${name}`);
  } catch (error) {
    console.log(`FAILED  ${name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}
