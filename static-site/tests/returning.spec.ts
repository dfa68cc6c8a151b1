import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, giveUp, PHONE, startGame, test } from "./fixtures";

test.use(PHONE);

async function setWordSearch(teacher: Page): Promise<string> {
  await teacher.goto("/challenges");
  await teacher.getByRole("button", { name: "Create the link" }).click();
  return teacher.getByLabel("Link", { exact: true }).inputValue();
}

async function join(player: Page, link: string, name: string): Promise<void> {
  await player.goto(link);
  await player.getByLabel("Your name").fill(name);
  await player.getByRole("button", { name: "Start" }).click();
  await expect(player.locator(".game-board")).toBeVisible();
}

test("an owner is asked to keep their code, and chooses the link's language and closing time", async ({ page }) => {
  await page.clock.install();
  await setWordSearch(page);
  await expectAccessible(page);
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Download my code" }).click();
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem("wordyard.v1.token") ?? ""));
  expect(await readFile(await (await download).path(), "utf8")).toContain(`/me#code=${token}`);
  await expect(page.getByText("Keep your code.")).toBeHidden();

  await page.getByLabel("Language of the page").selectOption("ru");
  await expect(page.getByLabel("Link", { exact: true })).toHaveValue(/\/ru\/game\?game_id=/);

  await page.getByRole("button", { name: "Change the closing time" }).click();
  await page.getByLabel("Closing time", { exact: true }).fill("2099-01-15T12:00");
  await page.getByRole("button", { name: "Save" }).click();
  await page.getByRole("button", { name: "Close to new players" }).click();
  await page.getByRole("button", { name: "Reopen" }).click();
  await expect(page.getByText(/Open until.*2099/)).toBeVisible();

  // The server's clock cannot be moved, so the challenge is closed behind the page's back.
  await page.request.post(`/api${new URL(page.url()).pathname}/close`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  await page.clock.fastForward("24:00:00");
  await expect(page.getByText("Word Search · Closed")).toBeVisible();
});

test("missed words wait for the owner's own game, and follow a removal", async ({ page, newPlayer }) => {
  const link = await setWordSearch(page);
  const results = page.url();
  for (const name of ["Ada", "Bob"]) {
    const pupil = await newPlayer();
    await join(pupil, link, name);
    await giveUp(pupil);
    await expect(pupil.getByRole("button", { name: "Play Again" })).toBeVisible();
  }
  await join(page, link, "Me");
  await page.goto(results);
  await page.getByRole("button", { name: "Close to new players" }).click();
  await page.getByRole("link", { name: "Finish it or give up" }).click();
  await giveUp(page);
  await page.locator(".challenge-banner a").click();

  await page.getByRole("button", { name: "Remove Bob" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("rowheader")).toHaveCount(1);
  expect(await page.getByText("2 of 2").count()).toBe(0);
  await expect(page.getByText("1 of 1")).toHaveCount(8);
});

test("a finished challenge stops asking, and its tick follows a code to another device", async ({
  page,
  newPlayer,
}) => {
  await page.clock.install();
  await page.goto("/wordle?game_id=daily");
  await startGame(page, "Start");
  await giveUp(page);
  await page.getByRole("button", { name: "Statistics" }).click();
  await expect(page.getByRole("dialog").getByRole("definition")).toHaveText(["1", "0%", "0", "0"]);
  await expectAccessible(page);
  for (let minute = 0; minute < 3; minute++) await page.clock.fastForward("03:00");
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await page.clock.runFor("01:00");
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem("wordyard.v1.token") ?? ""));
  expect(asked.filter((url) => url.includes("/api/")).length).toBeLessThanOrEqual(1);

  const other = await newPlayer();
  await other.goto("/game");
  await startGame(other);
  await other.goto(`/me#code=${token}`);
  await other.getByRole("button", { name: "Use this code" }).click();
  await expect(other.getByRole("heading", { name: "Wordle statistics" })).toBeVisible();
  await other.goto("/");
  await expect(other.getByRole("link", { name: /Wordle, / })).toBeVisible();
  await expect(other.locator(".cards-resume")).toHaveCount(0);
});
