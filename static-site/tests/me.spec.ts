import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import type { Schemas } from "../src/api";
import { expect, expectAccessible, PHONE, startGame, test } from "./fixtures";

test.use(PHONE);

const rows = (page: Page, section: string) => page.getByRole("region", { name: section }).getByRole("link");

/** Wins one word search and leaves another unfinished. */
async function playTwoGames(page: Page): Promise<void> {
  await page.goto("/game");
  await page.getByLabel("Words", { exact: true }).fill("3");
  const { words } = await startGame<Schemas["WordSearchState"]>(page);
  for (const [index, { text }] of words.entries()) {
    await page.getByLabel("Type a word").fill(text);
    await page.getByLabel("Type a word").press("Enter");
    await expect(page.locator(".wordsearch-words s")).toHaveCount(index + 1);
  }
  await page.getByRole("button", { name: "Play Again" }).click();
  await startGame(page);
  await page.goto("/me");
}

test("a player's record follows their code to another device", async ({ page, newPlayer }) => {
  await playTwoGames(page);
  await expect(rows(page, "History")).toHaveCount(2);
  await expect(rows(page, "High scores")).toContainText("Score 3");
  await expect(page.getByText("best: 1 day")).toBeVisible();
  await expect(page.locator(".me-chart li")).toHaveText([/: 3$/]);
  await expectAccessible(page);
  await page.getByRole("button", { name: "Show my code" }).tap();
  const code = await page.getByLabel("Code", { exact: true }).inputValue();

  const other = await newPlayer();
  await other.goto(`/me#code=${code.slice(1)}`);
  await other.getByRole("button", { name: "Use this code" }).click();
  await expect(other.getByRole("dialog").locator(".field-error")).toContainText("That is not a code");
  await expect(other).toHaveURL("/me");
  await other.getByLabel("Code", { exact: true }).fill(` ${code} `);
  await other.getByRole("button", { name: "Use this code" }).click();
  await rows(other, "Continue playing").click();
  await expect(other.locator(".game-board")).toBeVisible();
});

test("everything is downloaded, and then deleted", async ({ page }) => {
  await page.goto("/make");
  await page.getByRole("button", { name: "Try an example" }).tap();
  await expect(page.getByLabel("List name")).toHaveValue("Space");
  await playTwoGames(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download everything" }).tap();
  const saved: Schemas["PlayerExport"] = JSON.parse(await readFile(await (await download).path(), "utf8"));
  expect(saved.games.map(({ status }) => status)).toEqual(["finished", "playing"]);

  await page.getByRole("button", { name: "Delete everything" }).tap();
  await expect(page.getByRole("dialog")).toContainText("the classes that you made, with all their pupils’ work");
  await page.getByRole("dialog").getByRole("button", { name: "Delete everything" }).tap();
  await expect(page.getByText("No games yet")).toBeVisible();
  await expectAccessible(page);
  await page.goto("/game");
  await expect(page.getByRole("button", { name: "New Game" })).toBeVisible();
  await page.goto("/make");
  await expect(page.getByLabel("Your words or text")).toBeVisible();
});
