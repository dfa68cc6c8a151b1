import { randomUUID } from "node:crypto";
import { Browser, Crowd } from "./browsers.js";
import { report } from "./report.js";
import { RealTime } from "./time.js";

/** @typedef {import("./stack.js").Stack} Stack */

const [FEW, MANY] = [300, 3000];
const PATHS = ["/api/hangman/recent", "/api/players/me", "/api/players/me/export"];
const BETWEEN_GAMES_MS = 2 * 60 * 60_000;
/** The most that DynamoDB takes in one batch. */
const BATCH = 25;

/** What the database sends for a player's pages, after a short history and after a long one.
 * @param {Stack} stack */
export async function history(stack) {
  const [few, many] = [await playerWith(stack, FEW), await playerWith(stack, MANY)];
  for (const path of PATHS) {
    const first = [await kilobytesRead(stack, few, path), await kilobytesRead(stack, many, path)];
    const later = [await kilobytesRead(stack, few, path), await kilobytesRead(stack, many, path)];
    report(
      later[1] <= 2 * later[0],
      `${path} reads ${later[0]} KB at ${FEW} games and ${later[1]} KB at ${MANY}`,
      `the very first time, ${first[0]} KB and ${first[1]} KB`,
    );
  }
}

/** @param {Stack} stack @param {Browser} player @param {string} path */
async function kilobytesRead({ usage }, player, path) {
  const before = usage().bytes;
  await player.get(path);
  return Math.round((usage().bytes - before) / 1024);
}

/** The games are copies of a finished hangman game, put straight into the table, as if from before there were totals.
 * @param {Stack} stack @param {number} games */
async function playerWith({ site, database }, games) {
  const player = await new Browser(new Crowd(site, new RealTime())).becomePlayer();
  /** @type {{id: string}} */
  const { id } = await player.post("/api/hangman", { categoryId: 1 });
  await player.post(`/api/hangman/${id}/submit`);
  const { Item } = await database("GetItem", { TableName: "GamesTable", Key: { id: { S: id } } });
  const copies = Array.from({ length: games - 1 }, (_, index) => {
    const started = { N: String(Date.now() - (index + 1) * BETWEEN_GAMES_MS) };
    return { PutRequest: { Item: { ...Item, id: { S: randomUUID() }, started } } };
  });
  while (copies.length > 0) await database("BatchWriteItem", { RequestItems: { GamesTable: copies.splice(0, BATCH) } });
  return player;
}
