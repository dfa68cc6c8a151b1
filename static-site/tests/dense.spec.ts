import type { Schemas } from "../src/api";
import { expect, expectAccessible, giveUp, PHONE, startGame, test } from "./fixtures";

type Game = Schemas["CrosswordState"];

test.use(PHONE);

const IPUZ = {
  kind: ["http://ipuz.org/crossword#1"],
  title: "Warmth",
  notes: "One square is crowded.",
  dimensions: { width: 3, height: 3 },
  puzzle: [
    [{ cell: 1, style: { shapebg: "circle" } }, 0, 0],
    [0, "#", "#"],
    [0, "#", "#"],
  ],
  solution: [
    ["HEART", "H", "S"],
    ["E", "#", "#"],
    ["N", "#", "#"],
  ],
  clues: { Across: [[1, "Fireplaces"]], Down: [[1, "Cheer up"]] },
};

const fileOf = (puzzle: object) => ({
  name: "warmth.ipuz",
  mimeType: "application/octet-stream",
  buffer: Buffer.from(JSON.stringify(puzzle)),
});

test("a midi and a file with a rebus are played, and Spanish offers no midi", async ({ page }) => {
  await page.goto("/crossword");
  await page.getByText("Midi", { exact: true }).click();
  await expectAccessible(page);
  expect((await startGame<Game>(page)).board_size).toBe(9);
  await expectAccessible(page);
  await giveUp(page);
  await expect(page.getByRole("heading", { name: "Game over" })).toBeVisible();

  await page.goto("/crossword");
  await page.getByText("From a file").click();
  await page.getByLabel("A .puz or .ipuz file").setInputFiles(fileOf({ ...IPUZ, solution: undefined }));
  await page.getByRole("button", { name: "New Game" }).click();
  await expect(page.getByRole("alert")).toContainText("solution is missing");
  await page.getByLabel("A .puz or .ipuz file").setInputFiles(fileOf(IPUZ));
  await startGame(page);
  await expect(page.getByText(IPUZ.notes)).toBeVisible();
  await expect(page.getByLabel("1 across, letter 1 of 3, circled")).toBeFocused();
  await page.keyboard.press("Insert");
  await page.getByRole("textbox", { name: "Letters" }).fill("heart");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("1 across, letter 2 of 3")).toBeFocused();
  await page.keyboard.type("hs");
  await page.getByRole("button", { name: "Cheer up" }).click();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.type("en");
  await expect(page.getByRole("heading", { name: "Crossword solved!" })).toBeVisible();
  await expect(page.locator(".circled span")).toHaveText("HEART");

  await page.goto("/es/crossword");
  await expect(page.getByText("De un archivo")).toBeVisible();
  await expect(page.getByText(/Midi|Rellenar/)).toHaveCount(0);
});

test("a crossword file gives /make its words, whose gaps are filled in the preview and the game", async ({ page }) => {
  await page.goto("/make");
  await page.locator("input[type=file]").first().setInputFiles(fileOf(IPUZ));
  const preview = page.getByRole("region", { name: "Preview" });
  await preview.getByText("Crossword", { exact: true }).click();
  await preview.getByLabel("Fill the gaps").check();
  await expect(preview.locator(".make-own")).not.toHaveCount(0);
  const cells = await preview.locator("rect").count();
  await page.getByRole("button", { name: "Crossword", exact: true }).click();
  await startGame(page);
  await expect(page.locator(".square")).toHaveCount(cells);
  await expect(page.getByRole("button", { name: /★/ })).toHaveCount(2);
});

test.describe(() => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("the daily mini is the player's own day's, and the archive marks what was played", async ({ page }) => {
    const ownDate = new Date().toLocaleDateString("en-CA", { timeZone: "Pacific/Kiritimati" });
    const asked = page.waitForRequest(/api\/daily/);
    await page.goto("/crossword?game_id=daily");
    expect((await asked).url()).toContain(`date=${ownDate}`);
    expect((await startGame<Game>(page, "Start")).board_size).toBe(5);
    await giveUp(page);
    await expect(page.getByText(/^Place \d+ of \d+\./)).toBeVisible();
    await expect(page.getByText("Daily streak: 0 days")).toBeVisible();

    await page.getByRole("link", { name: "Earlier days" }).click();
    await expect(page.locator("[aria-current=date]")).toHaveAccessibleName(/given up/);
    await expectAccessible(page);
    await page.getByRole("button", { name: "Earlier month" }).click();
    await page.locator(".archive td a").first().click();
    await expect(page.getByText("That day is over")).toBeVisible();
    await page.getByRole("button", { name: "Start" }).click();
    await giveUp(page);
    await expect(page.getByText("This game is unranked.")).toBeVisible();
  });
});
