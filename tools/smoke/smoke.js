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

/** @template T @param {string} path @returns {Promise<T>} */
async function get(path) {
  return /** @type {T} */ (await (await send("GET", path)).json());
}

/** Plays a kind's sample game to its end.
 * @param {Schemas["GameKind"]} kind */
async function play({ newPath, gamePath, sample }) {
  /** @type {{id: string}} */
  const { id } = await post(newPath, sample.options);
  for (const { verb, body } of sample.moves) await post(`${gamePath}/${id}/${verb}`, body);
  /** @type {{status: string, score: number}} */
  const { status, score } = await get(`${gamePath}/${id}`);
  assert.equal(status, "completed");
  assert(score > 0, "a finished sample scores");
}

/** @param {string} name @param {() => Promise<void>} step */
async function report(name, step) {
  try {
    await step();
    console.log(`ok      ${name}`);
  } catch (error) {
    console.log(`FAILED  ${name}: ${error instanceof Error ? error.message : error}`);
    process.exitCode = 1;
  }
}

/** @type {Record<string, () => Promise<void>>} */
const steps = {
  async site() {
    assert.match(await (await send("GET", "/solver")).text(), /<html/);
  },
  async player() {
    /** @type {{token: string}} */
    const { token } = await post("/api/players");
    authorization = { Authorization: `Bearer ${token}` };
    await send("GET", "/api/categories");
  },
  async "the catalogue of games"() {
    /** @type {Schemas["GameKind"][]} */
    const kinds = await get("/api/games");
    assert(kinds.length > 0, "the catalogue is empty");
    for (const kind of kinds) await report(kind.type, () => play(kind));
  },
  async "the solver"() {
    /** @type {{words: string[]}} */
    const { words } = await post("/api/solver", { rows: [{ guess: "crane", result: "ggggx" }] });
    assert(words.includes("crank"));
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
    const challenge = await post("/api/challenges", { list_id: list.id });
    await send("GET", `/api/challenges/${challenge.id}`);
  },
  async "deleting the player"() {
    await send("DELETE", "/api/players/me");
  },
};

for (const [name, step] of Object.entries(steps)) await report(name, step);
