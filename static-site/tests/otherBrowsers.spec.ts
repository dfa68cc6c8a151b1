import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
// Not from ./fixtures, whose test would start Chromium too.
import { type APIRequestContext, expect, test } from "@playwright/test";
import type { Schemas } from "../src/api";
import { inFirefox, inWebKit, PATIENCE_MS, type Tab } from "./otherBrowsers";
import { solve } from "./wordsearch";

type WordSearch = Schemas["WordSearchState"];
type Crossword = Schemas["CrosswordState"];

const WORD_SEARCH = { type: "wordsearch", word_count: 3 };
const CROSSWORD = { type: "crossword", seed: 7, word_count: 5 };

const PATIENTLY = { timeout: PATIENCE_MS };
const eventually = (tab: Tab, selector: string) => expect.poll(() => tab.texts(selector), PATIENTLY);
const expectFocus = (tab: Tab, selector: string) => expect.poll(() => tab.hasFocus(selector), PATIENTLY).toBe(true);

async function post<Reply>(api: APIRequestContext, path: string, data = {}, headers = {}): Promise<Reply> {
  return (await api.post(path, { data, headers, failOnStatusCode: true })).json();
}

async function dragWord(tab: Tab, game: WordSearch) {
  const [word] = solve(game);
  if (!word) throw new Error("The game has no words");
  const cell = ({ row, col }: Schemas["Cell"]) => `tr:nth-child(${row + 1}) td:nth-child(${col + 1})`;
  await tab.drag(cell(word.first), cell(word.last));
  await eventually(tab, ".wordsearch-words s").toHaveLength(1);
}

async function playWordSearch(tab: Tab, api: APIRequestContext, site: string) {
  const game = await post<WordSearch>(api, "/api/game/new", { ...WORD_SEARCH, seed: 7 });
  await tab.open(`${site}/game?id=${game.id}`);
  await dragWord(tab, game);
}

/** The answer comes from a twin that is given up. */
async function playCrossword(tab: Tab, api: APIRequestContext, site: string) {
  const create = () => post<Crossword>(api, "/api/game/new", CROSSWORD);
  const twin = await post<Crossword>(api, `/api/game/${(await create()).id}/resign`);
  const { number, answer = "" } = twin.clues.find(({ direction }) => direction === "across") ?? {};
  await tab.open(`${site}/crossword?id=${(await create()).id}`);
  await expectFocus(tab, ".crossword-grid input");
  await tab.type(`${answer.toLowerCase()}\n`);
  await eventually(tab, "#announcer").toEqual([expect.stringContaining(`${number} across is right.`)]);
}

/** Joins a challenge inside a school's page. */
async function playInFrame(tab: Tab, api: APIRequestContext, site: string) {
  const newPlayer = async () => ({
    Authorization: `Bearer ${(await post<{ token: string }>(api, "/api/players")).token}`,
  });
  const { id, url } = await post<Schemas["Challenge"]>(api, "/api/challenges", WORD_SEARCH, await newPlayer());
  const sameGrid = await post<WordSearch>(api, `/api/challenges/${id}/join`, { name: "Bob" }, await newPlayer());
  const html = `<!doctype html><iframe src="${site}/embed${url}" width="100%" height="760"></iframe>`;
  const school = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(html));
  await once(school.listen(0, "127.0.0.1"), "listening");
  try {
    // localhost is another site than 127.0.0.1.
    await tab.open(`http://localhost:${(school.address() as AddressInfo).port}`);
    await tab.enterFrame();
    await tab.click("form input");
    await expectFocus(tab, "form input");
    await tab.type("Ada\n");
    await dragWord(tab, sameGrid);
  } finally {
    school.close();
  }
}

for (const [name, session] of Object.entries({ Firefox: inFirefox, WebKit: inWebKit })) {
  test(`${name} drags a word, types in a crossword and plays in a frame`, async ({ request, baseURL }) => {
    // The browser starts within the test, on a machine that may be busy.
    test.slow();
    const faults = await session(async (tab) => {
      for (const play of [playWordSearch, playCrossword, playInFrame]) {
        await test.step(play.name, () => play(tab, request, baseURL ?? ""));
      }
    });
    expect(faults).toEqual([]);
  });
}
