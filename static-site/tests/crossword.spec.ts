import type { Page } from "@playwright/test";
import type { Schemas } from "../src/api";
import { announcements, expect, expectAccessible, giveUp, PHONE, test } from "./fixtures";

type Game = Schemas["CrosswordState"];

/** Opens a seeded crossword. Its answers, in the order of the clue lists, come from a twin that is given up. */
async function open(page: Page, language: "en" | "ru" = "en", options = {}) {
  const data = { type: "crossword", language, seed: 7, word_count: 5, ...options };
  const create = async (): Promise<Game> => (await page.request.post("/api/game/new", { data })).json();
  const twin: Game = await (await page.request.post(`/api/game/${(await create()).id}/resign`)).json();
  await page.goto(`${language === "ru" ? "/ru" : ""}/crossword?id=${(await create()).id}`);
  await expect(page.locator(".crossword-grid input:focus")).toHaveCount(1);
  const [first, ...others] = twin.clues
    .toSorted((one, other) => one.direction.localeCompare(other.direction))
    .map(({ number, direction, answer = "" }) => ({ name: `${number} ${direction}`, answer: answer.toUpperCase() }));
  if (!first) throw new Error("The crossword has no clues");
  return { first, others };
}

/** Opens a crossword of these terms. */
async function openList(page: Page, terms: string[]) {
  const { token } = await (await page.request.post("/api/players")).json();
  const headers = { Authorization: `Bearer ${token}` };
  const post = async (path: string, data: object) => (await page.request.post(path, { headers, data })).json();
  const entries = terms.map((term, index) => ({ term, definition: "A long clue. ".repeat(1 + 8 * index) }));
  const list = await post("/api/lists", { name: "Terms", entries });
  const game = await post("/api/game/new", { type: "crossword", list_id: list.id, board_size: 25, seed: 1 });
  await page.addInitScript(`localStorage.setItem("wordyard.v1.token", '"${token}"')`);
  await page.goto(`/crossword?id=${game.id}`);
  await expect(page.locator(".crossword-grid input:focus")).toHaveCount(1);
}

/** The letters that the server has for the game on the page. */
async function savedLetters(page: Page, address = page.url()): Promise<string> {
  const game: Game = await (await page.request.get(`/api/game/${new URL(address).searchParams.get("id")}`)).json();
  return game.grid.flat().join("");
}

function countMoves(page: Page): () => number {
  let moves = 0;
  page.on("request", (request) => request.url().endsWith("/guess") && moves++);
  return () => moves;
}

const solvedHeading = (page: Page) => page.getByRole("heading", { name: "Crossword solved!" });
const currentWord = (page: Page) => page.locator(".inWord span");
const currentClue = (page: Page) => page.locator("#crossword-clue b");

test("a whole crossword by keyboard alone", async ({ page }) => {
  const { first, others } = await open(page);
  await expectAccessible(page);
  for (const { name, answer } of [first, ...others.slice(0, -1)]) {
    await expect(currentClue(page)).toHaveText(name);
    await page.keyboard.type(answer.toLowerCase());
    await page.keyboard.press("Enter");
    await expect(announcements(page)).toContainText(`${name} is right.`);
  }
  await expectAccessible(page);

  await page.keyboard.type(others.at(-1)?.answer ?? "");
  await expect(page.getByRole("heading", { name: "Crossword solved!" })).toBeFocused();
  const letters = [first, ...others].map(({ answer }) => answer).join("");
  await expect(page.locator(".completion dd").last()).toHaveText(String(2 * letters.length));
  await expectAccessible(page);
});

test("arrows, Tab and Escape move about without trapping the keyboard", async ({ page }) => {
  const { first, others } = await open(page);
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("input:focus")).toHaveAccessibleName(`${first.name}, letter 2 of ${first.answer.length}`);
  for (const { name } of others) {
    await page.keyboard.press("Tab");
    await expect(currentClue(page)).toHaveText(name);
  }
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Check word" })).toBeFocused();

  await page.locator(".crossword-lists button").first().click();
  await expect(currentClue(page)).toHaveText(first.name);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Check word" })).toBeFocused();
});

test("a wrong word is marked, a revealed letter stays, and a reload keeps both", async ({ page }) => {
  const { first } = await open(page);
  const [initial = "", ...rest] = first.answer;
  const expected = [initial, ...rest.map(() => "Q")];
  await page.getByRole("button", { name: "Reveal letter" }).click();
  await expect(announcements(page)).toContainText(`The letter is ${initial}.`);
  await page.keyboard.type("q".repeat(rest.length));
  await page.getByRole("button", { name: "Check word" }).click();
  await expect(page.locator("td.wrong")).toHaveCount(rest.length);

  await page.reload();
  await expect(currentWord(page)).toHaveText(expected);
  await expect(page.locator("td.wrong")).toHaveCount(rest.length);
  const moves = countMoves(page);
  await page.getByRole("button", { name: "Check word" }).click();
  await expect(announcements(page)).toContainText("is not right.");
  expect(moves(), "the same check is not charged again").toBe(0);
  await giveUp(page);
  await expect(page.locator(".crossword-lists strong").first()).toHaveText(first.answer, { ignoreCase: true });
  await expectAccessible(page);
});

test("typing goes on after a revealed letter, even with the same letter", async ({ page }) => {
  await openList(page, ["cheetah"]);
  await page.keyboard.type("ch");
  await page.getByRole("button", { name: "Reveal letter" }).click();
  await expect(announcements(page)).toContainText("The letter is E.");
  await page.keyboard.type("etah");
  await expect(solvedHeading(page)).toBeVisible();
});

test("revealing the last empty cell of a right grid ends the game", async ({ page }) => {
  await openList(page, ["cheetah"]);
  await page.keyboard.type("cheeta");
  await page.getByRole("button", { name: "Reveal letter" }).click();
  await expect(solvedHeading(page)).toBeVisible();
});

test("mending a letter in a full grid ends the game, and wrong tries on the way are free", async ({ page }) => {
  await openList(page, ["cheetah"]);
  await page.keyboard.type("cxeetah");
  await expect(page.locator("td.wrong")).toHaveCount(7);
  for (const letter of "yh") {
    await page.getByLabel("letter 2 of 7").click();
    await page.keyboard.type(letter);
  }
  await expect(solvedHeading(page)).toBeVisible();
  await expect(page.locator(".completion dd").last()).toHaveText(String(2 * 7 - 1));
});

test("letters are sent in batches: after ten seconds, by a check, and on leaving", async ({ page }) => {
  await page.clock.install({ time: 0 });
  const { first, others } = await open(page);
  await page.clock.pauseAt("1970-01-02");
  const moves = countMoves(page);
  await page.keyboard.type(first.answer.slice(0, 2));
  await page.clock.runFor(9000);
  expect(await savedLetters(page)).toBe("");
  await page.clock.runFor(1000);
  await expect.poll(() => savedLetters(page)).toBe(first.answer.slice(0, 2));

  await page.keyboard.type(`${first.answer.slice(2)}\n`);
  await expect(currentClue(page)).toHaveText(others[0]?.name ?? "");
  await page.clock.runFor(10_000);
  expect(moves()).toBe(2);

  const address = page.url();
  await page.keyboard.type("qq");
  await page.goto("about:blank");
  await expect.poll(() => savedLetters(page, address)).toContain("Q");
});

test("letters typed with no connection outlive a reload, and count on giving up", async ({ page }) => {
  const { first } = await open(page);
  await page.evaluate(() => {
    window.fetch = () => Promise.reject(new TypeError("Failed to fetch"));
  });
  await page.keyboard.type(first.answer.slice(0, -1));
  await page.reload();
  await expect(currentWord(page)).toHaveText([...first.answer.slice(0, -1), ""]);
  await expect.poll(() => savedLetters(page)).toBe(first.answer.slice(0, -1));

  await page.keyboard.type(first.answer);
  await giveUp(page);
  await expect(page.getByText("You solved 1 of 5 clues.")).toBeVisible();
});

test("an English layout types Russian letters, and what no answer has is refused", async ({ page }) => {
  await open(page, "ru");
  await page.keyboard.type("vj7");
  await expect(announcements(page)).toContainText("В ответах только буквы");
  await page.keyboard.insertText("z");
  await page.keyboard.type(",");
  await expect.poll(async () => (await currentWord(page).allTextContents()).join("")).toBe("МОБ");
});

test("a list's Latin letters and digits can still be typed in a Russian crossword", async ({ page }) => {
  await openList(page, ["витамин B12"]);
  await page.keyboard.type("витаминb12");
  await expect(solvedHeading(page)).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wide grid says that it scrolls, and a longer clue does not move it", async ({ page }) => {
    await openList(page, ["internationalization", "misunderstandings"]);
    await expect(page.getByText("Scroll sideways")).toBeInViewport();
    const height = () => page.locator(".crossword-clue").evaluate((bar) => bar.clientHeight);
    const [before, clue] = [await height(), await currentClue(page).innerText()];
    await page.getByRole("button", { name: "Next clue" }).tap();
    await expect(currentClue(page)).not.toHaveText(clue);
    expect(await height()).toBe(before);
    await expectAccessible(page);
  });

  test("a keyboard that only composes text fills a Russian crossword, and the work is saved", async ({
    page,
    context,
  }) => {
    const { first } = await open(page, "ru");
    const keyboard = await context.newCDPSession(page);
    for (const text of first.answer.toLowerCase()) {
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    }

    await page.reload();
    await expect(currentWord(page)).toHaveText([...first.answer]);
    await page.getByRole("button", { name: "Проверить" }).tap();
    await expect(page.getByText("Отгадано 1 из 5")).toBeVisible();
    await expectAccessible(page);
  });
});
