import type { Page } from "@playwright/test";
import type { Schemas } from "../src/api";
import { announcements, expect, expectAccessible, giveUp, PHONE, startGame, test } from "./fixtures";
import { cellAt, solve } from "./wordsearch";

type Game = Schemas["WordSearchState"];
type Cell = Schemas["Cell"];

async function start(page: Page) {
  await page.goto("/game");
  const [word, ...others] = solve(await startGame<Game>(page));
  if (!word) throw new Error("The game has no words");
  return { word, others };
}

const foundWords = (page: Page) => page.locator(".wordsearch-words s");

async function centreOf(page: Page, cell: Cell) {
  const { x = 0, y = 0, width = 0, height = 0 } = (await cellAt(page, cell).boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

async function type(page: Page, word: string) {
  await page.getByLabel("Type a word").fill(word);
  await page.getByLabel("Type a word").press("Enter");
}

test("a whole game, by dragging, clicking and typing", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Word Search" }).first().click();
  await page.getByLabel("Category").selectOption({ label: "Food" });
  await expectAccessible(page);
  const game = await startGame<Game>(page);
  expect(game.category).toBe("food");

  for (const [index, { text, first, last }] of solve(game).entries()) {
    if (index % 3 === 0) {
      await cellAt(page, last).dragTo(cellAt(page, first));
    } else if (index % 3 === 1) {
      await cellAt(page, first).click();
      await cellAt(page, last).click();
      if (index === 4) await expectAccessible(page);
      await page.getByRole("button", { name: "Submit Selection" }).click();
    } else {
      await type(page, text.toLowerCase());
    }
    await expect(foundWords(page)).toHaveCount(index + 1);
  }

  await expect(page.getByRole("heading", { name: "You found them all!" })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Play Again" }).click();
  await expect(page.getByLabel("Category").locator(":checked")).toHaveText("Food");
});

test("a whole game by keyboard alone, announced", async ({ page }) => {
  const { word, others } = await start(page);
  let at = { row: 0, col: 0 };
  async function pressOn(cell: Cell) {
    for (; at.row < cell.row; at.row++) await page.keyboard.press("ArrowDown");
    for (; at.row > cell.row; at.row--) await page.keyboard.press("ArrowUp");
    for (; at.col < cell.col; at.col++) await page.keyboard.press("ArrowRight");
    for (; at.col > cell.col; at.col--) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Enter");
    at = { ...cell };
  }

  for (const { text, first, last } of [word, ...others]) {
    await pressOn(first);
    await pressOn(last);
    await expect(announcements(page)).toContainText(`Found ${text}.`);
  }
  await expect(page.getByRole("heading", { name: "You found them all!" })).toBeFocused();
});

test("a miss and a crooked selection are explained", async ({ page }) => {
  await start(page);
  await type(page, "qqq");
  await expect(page.locator(".toast")).toHaveText("QQQ is not on the list.");

  await cellAt(page, { row: 0, col: 0 }).click();
  await cellAt(page, { row: 1, col: 2 }).click();
  await expect(page.locator(".toast")).toContainText("straight line");
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(0);
});

test("a reload and a later visit both resume the game, until it is given up", async ({ page }) => {
  const { word } = await start(page);
  await type(page, word.text);
  await expect(foundWords(page)).toHaveCount(1);

  await page.reload();
  await expect(page.locator("td.found")).toHaveCount(word.text.length);
  await page.goto("/game");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(announcements(page)).toContainText("starts in row");

  await giveUp(page);
  await expect(page.getByText("You found 1 of 8 words.")).toBeVisible();
  await expect(page.locator("line.missed")).toHaveCount(7);
  await page.goto("/game");
  await expect(page.getByRole("button", { name: "New Game" })).toBeVisible();
});

test("a move whose replies are lost waits for Retry, holds the next, and counts once", async ({ page }) => {
  const { word, others } = await start(page);
  await page.evaluate("Math.random = () => 0");
  const keys: (string | undefined)[] = [];
  let failing = true;
  await page.route("**/guess", async (route) => {
    keys.push(route.request().headers()["idempotency-key"]);
    const response = await route.fetch();
    await (failing ? route.abort() : route.fulfill({ response }));
  });

  await type(page, word.text);
  await type(page, others[0]?.text ?? "");
  await expect(page.getByRole("alert")).toContainText("The server did not answer.");
  failing = false;
  await page.getByRole("button", { name: "Retry" }).click();

  await expect(foundWords(page)).toHaveCount(2);
  await expect(announcements(page)).toContainText(`Found ${word.text}.`);
  expect(keys.map((key) => key === keys[0])).toEqual([true, true, true, true, true, false]);
});

test("a move made offline is sent when the network returns", async ({ page, context }) => {
  const { word } = await start(page);
  await context.setOffline(true);
  await type(page, word.text);
  await expect(page.getByRole("alert")).toContainText("You are offline");
  await context.setOffline(false);
  await expect(foundWords(page)).toHaveCount(1);
});

test("a link to a game that does not exist says so and offers a new one", async ({ page }) => {
  await page.goto("/ru/game?id=00000000-0000-4000-8000-000000000000");
  await expect(page.getByRole("alert")).toHaveText(/^[^a-z]+$/i);
  await page.getByRole("button", { name: "Новая игра" }).click();
  await expect(page.getByLabel("Размер поля")).toBeVisible();
});

test("a saved list is preset by its link, and as a challenge offers neither typing nor hints", async ({ page }) => {
  await start(page);
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem("wordyard.v1.token") ?? ""));
  const headers = { Authorization: `Bearer ${token}` };
  const create = async (path: string, data: object) => (await page.request.post(path, { headers, data })).json();
  const entries = ["ice cream", "café", "<b>tea</b>"].map((term) => ({ term, definition: "" }));
  const list = await create("/api/lists", { name: "Menu", entries });

  await page.goto(`/game?list=${list.id}`);
  await expect(page.getByLabel("Category").locator(":checked")).toHaveText("Menu");
  await startGame(page);
  await expect(page.locator(".wordsearch-words li")).toHaveCount(3);
  await expect(page.getByText("<b>tea</b>")).toBeVisible();

  const challenge = await create("/api/challenges", { type: "wordsearch", list_id: list.id });
  const attempt = await create(`/api/challenges/${challenge.id}/join`, { name: "Ada" });
  await page.goto(`/game?id=${attempt.id}`);
  await expect(page.getByRole("grid")).toBeVisible();
  await expect(page.getByLabel("Type a word").or(page.getByRole("button", { name: "Hint" }))).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a Russian 20×20 board fits, and is played by finger", async ({ page, context }) => {
    await page.goto("/ru/game");
    await page.getByLabel("Размер поля").fill("20");
    const [dragged, tapped] = solve(await startGame<Game>(page, "Новая игра"));
    if (!dragged || !tapped) throw new Error("The game has too few words");
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });

    const finger = await context.newCDPSession(page);
    const [from, to] = [await centreOf(page, dragged.first), await centreOf(page, dragged.last)];
    await finger.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: to.x + 3, y: to.y - 3 }] });
    await finger.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect(page.getByText("Найдено 1 из 8")).toBeVisible();

    await page.getByRole("button", { name: "Увеличить поле" }).tap();
    await cellAt(page, tapped.first).tap();
    await cellAt(page, tapped.last).tap();
    await page.getByRole("button", { name: "Проверить" }).tap();
    await expect(page.getByText("Найдено 2 из 8")).toBeVisible();
    await expectAccessible(page);
  });
});
