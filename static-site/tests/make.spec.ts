import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { announcements, expect, expectAccessible, PHONE, test } from "./fixtures";

const TIDES =
  "Unit 3\nebb - The sea going out\nspring tide - The strongest of the month\nharbour - Where boats shelter";
const CHAPTER = `A spring tide is the strongest tide of the month, when the Sun and the Moon pull in one line.

The weakest tide, which comes about a week later, is called a neap tide.`;

const cell = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const grid = (page: Page) => page.locator(".make-sheet:not([aria-busy=true]) svg");

async function paste(page: Page, text: string) {
  await page.goto("/make");
  await page.getByLabel("Your words or text").fill(text);
  await button(page, "Use these words").click();
}

test("a pasted list becomes a table, a preview and a PDF", async ({ page }) => {
  await paste(page, TIDES);
  await expect(cell(page, "Word 2")).toHaveValue("spring tide");
  await expect(page.getByText("Skipped the title in line 1")).toBeVisible();
  await expect(announcements(page)).toContainText("Added 3 words.");
  await expect(grid(page)).toHaveAccessibleName(/3 words/);

  const before = await grid(page).textContent();
  await button(page, "Shuffle").click();
  await expect(grid(page)).not.toHaveText(before ?? "");

  await cell(page, "Clue 3").press("Enter");
  await page.keyboard.type("Ebb\nAgain\n\nA lonely clue");
  await expect(cell(page, "Word 4")).toHaveAccessibleDescription(/Same as row 1/);
  await button(page, "Print").click();
  await expect(cell(page, "Word 5")).toBeFocused();
  await expectAccessible(page);
  await button(page, "Remove row 5").click();

  await page.getByRole("radio", { name: "Crossword" }).check();
  await button(page, "Print").click();
  await page.getByLabel("Copies").selectOption("2");
  const downloading = page.waitForEvent("download");
  await button(page, "Download PDF").click();
  const file = await downloading;
  expect(file.suggestedFilename()).toBe("Crossword.pdf");
  expect(await readFile(await file.path(), "latin1")).toMatch(/^%PDF/);
});

test("a list outlives a reload, and is saved, played, opened and deleted", async ({ page }) => {
  await paste(page, TIDES);
  await page.getByLabel("List name").fill("<b>Tides</b>");
  await page.reload();
  await button(page, "Word Search").click();
  await expect(page).toHaveURL(/\/game\?list=/);
  await expect(page.locator("main option:checked").first()).toHaveText("<b>Tides</b>");

  await page.goBack();
  await cell(page, "Word 1").fill("unsaved");
  await page.getByRole("button", { name: /^<b>Tides/ }).click();
  await button(page, "Discard").click();
  await expect(cell(page, "Word 1")).toHaveValue("ebb");

  await button(page, "Delete “<b>Tides</b>”").click();
  await button(page, "Delete").click();
  await expect(page.getByText("No saved lists yet")).toBeVisible();
  await expect(button(page, "Save")).toBeVisible();
});

test("the link for a class starts from the puzzle in the preview", async ({ page }) => {
  await paste(page, TIDES);
  await page.getByLabel("Backward words").uncheck();
  await page.getByRole("radio", { name: "Crossword" }).check();
  await button(page, "Link for a class").click();

  await expect(page.getByRole("heading", { name: "Set a challenge" })).toBeVisible();
  await expect(page.getByRole("radio", { name: "Crossword" })).toBeChecked();
  await page.getByRole("radio", { name: "Word Search" }).check();
  await expect(page.getByLabel("Diagonal words")).toBeChecked();
  await expect(page.getByLabel("Backward words")).not.toBeChecked();
});

test("a dropped chapter becomes a list of its terms", async ({ page }) => {
  await page.goto("/make");
  await expect(page.getByText("No saved lists yet")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "Tides.txt"));
    return dragged;
  }, CHAPTER);
  await page.dispatchEvent("h1", "drop", { dataTransfer });

  await expect(cell(page, "Word 1")).toHaveValue(/(spring|neap) tide/);
  await expect(page.getByLabel("List name")).toHaveValue("Tides");
});

test.describe("on a phone, in Russian", () => {
  test.use(PHONE);

  test("a bad file is explained, and a good one read", async ({ page }) => {
    const choose = (name: string, text: string) =>
      page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
    await page.goto("/ru/make");
    await choose("урок.pdf", "%PDF-1.7");
    await expect(page.getByRole("alert")).toContainText("Файл повреждён");
    await expectAccessible(page);

    await choose("море.csv", "Слово;Значение\nотлив;Море уходит\nприлив;Море приходит\nя;Одна буква");
    await expect(page.getByText("Пропущены названия столбцов")).toBeVisible();
    await expect(cell(page, "Слово 3")).toHaveAccessibleDescription(/хотя бы две буквы/);
    await expectAccessible(page);
    await page.getByRole("link", { name: "Просмотр и печать" }).tap();
    await expect(grid(page)).toBeInViewport();
    await button(page, "Печать").tap();
    await expect(page.getByRole("radio", { name: "A4" })).toBeChecked();
    await expectAccessible(page);
  });
});
