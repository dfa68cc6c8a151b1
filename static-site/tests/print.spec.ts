import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const PETS = "cat - It purrs\nrat - It gnaws\nparrot - It talks\nrabbit - It hops\ntoad - It croaks\ngoat - It butts";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Presses a button, and gives the request that it sent and the file that came back. */
async function downloadWith(page: Page, name: string) {
  const [request, file] = await Promise.all([
    page.waitForRequest(/\/api\/puzzles\/(crossword|book)$/),
    page.waitForEvent("download"),
    button(page, name).click(),
  ]);
  return {
    sent: request.postDataJSON(),
    name: file.suggestedFilename(),
    text: await readFile(await file.path(), "latin1"),
  };
}

test.use(PHONE);

test("a list is printed as chosen, saved as SVG and made into a book", async ({ page }) => {
  // Chromium shows a request's body only while requests are intercepted.
  await page.route("**/api/puzzles/**", (route) => route.continue());
  await page.goto("/make");
  await page.getByLabel("Your words or text").fill(PETS);
  await button(page, "Use these words").click();
  await page.getByLabel("List name").fill("Pets");
  await button(page, "Save").click();
  await page.getByRole("radio", { name: "Crossword" }).check();

  await button(page, "Print").click();
  await page.getByLabel("Word bank").check();
  await page.getByLabel("Large print").check();
  await page.getByLabel("Answer keys").uncheck();
  await page.getByLabel("Lines for a name").uncheck();
  await page.getByLabel("Instructions").fill("In pencil");
  await page.getByLabel("Language of the sheet").selectOption("German");
  await expectAccessible(page);
  const sheet = await downloadWith(page, "Download PDF");
  expect(sheet.sent).toMatchObject({ wordBank: true, largePrint: true, keys: false, nameLine: false });
  expect(sheet.sent).toMatchObject({ instructions: "In pencil", language: "de" });

  await button(page, "Print").click();
  await expect(page.getByLabel("Large print")).toBeChecked();
  await expect(page.getByLabel("Instructions")).toBeEmpty();
  expect((await downloadWith(page, "Answers (SVG)")).text).toMatch(/^<svg.*>P</s);

  await button(page, "Make a puzzle book").click();
  await button(page, "Download PDF").click();
  await expect(page.getByText("Tick at least one list or category.")).toBeVisible();
  await page.getByRole("checkbox", { name: "Pets", exact: true }).check();
  await page.getByRole("checkbox", { name: "Animals" }).check();
  await page.getByRole("radio", { name: "Both" }).check();
  await page.getByLabel("Number of puzzles").selectOption("4");
  await page.getByLabel("Words in each puzzle").selectOption("4");
  await expectAccessible(page);
  const book = await downloadWith(page, "Download PDF");

  expect(book.name).toBe("Puzzle book.pdf");
  expect(book.text).toMatch(/^%PDF/);
  const [first, second, ...drawn] = book.sent.puzzles;
  expect([first, second]).toMatchObject([{ type: "word-search", title: "Pets" }, { type: "crossword" }]);
  expect(new Set([...first.words, ...second.words].map(({ term }) => term)).size).toBe(6);
  expect(drawn).toMatchObject([{ wordCount: 4 }, { wordCount: 4 }]);
});
