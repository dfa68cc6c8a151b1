import type { Page } from "@playwright/test";
import { LANGUAGES } from "../src/i18n/languages";
import { expect, giveUp, startGame, test } from "./fixtures";

type Game = { id: string };

async function expectResumed(page: Page, path: string, game: Game) {
  await page.goto(path);
  await expect(page).toHaveURL(`${path}?id=${game.id}`);
}

async function switchTo(page: Page, language: "en" | "ru") {
  const menu = page.locator(".language-menu summary");
  if (await menu.count()) await menu.click();
  await page.getByRole("link", { name: LANGUAGES[language].name }).click();
}

test("each language keeps its own game through a switch, or a link to the other's", async ({ page }) => {
  await page.goto("/ru/wordle");
  const russian = await startGame<Game>(page, "Новая игра");
  await page.goto("/wordle");
  const english = await startGame<Game>(page);

  await switchTo(page, "ru");
  await expect(page).toHaveURL(`/ru/wordle?id=${russian.id}`);
  await switchTo(page, "en");
  await expect(page).toHaveURL(`/wordle?id=${english.id}`);

  await page.goto(`/ru/wordle?id=${english.id}`);
  await expect(page.locator(".game-board")).toBeVisible();
  await expectResumed(page, "/ru/wordle", russian);
});

test("a daily puzzle leaves the player's own game waiting", async ({ page }) => {
  await page.goto("/wordle");
  const own = await startGame<Game>(page);
  await page.goto("/wordle?game_id=daily");
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.locator(".challenge-banner")).toBeVisible();
  const daily = page.url();
  await expectResumed(page, "/wordle", own);

  await page.goto(daily);
  await giveUp(page);
  await page.getByRole("button", { name: "Play Again" }).click();
  await expect(page).toHaveURL(`/wordle?id=${own.id}`);
});

test("a game that the first release remembered under two languages opens in both, and ends in both", async ({
  page,
}) => {
  const game: Game = await (await page.request.post("/api/game/new", { data: { type: "wordle" } })).json();
  await page.goto("/");
  await page.evaluate((id) => {
    localStorage.setItem("wordyard.v1.unfinished.wordle.en", `"${id}"`);
    localStorage.setItem("wordyard.v1.unfinished.wordle.ru", `"${id}"`);
  }, game.id);
  await expectResumed(page, "/ru/wordle", game);
  await expectResumed(page, "/wordle", game);

  await giveUp(page);
  await expect(page.getByRole("button", { name: "Play Again" })).toBeVisible();
  await page.goto("/ru/wordle");
  await expect(page.getByRole("button", { name: "Новая игра" })).toBeVisible();
});
