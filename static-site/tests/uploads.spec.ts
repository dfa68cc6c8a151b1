import type { Page } from "@playwright/test";
import { expect, giveUp, test } from "./fixtures";

const COASTS = "fjord - A deep inlet\nlagoon - Water behind a reef\ntombolo - A bar to an island";
const SPACE = "comet - An icy visitor\norbit - A path around a star\ncrater - A hollow from an impact";

const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const picker = (page: Page) => page.getByLabel("Drop a chapter here");

async function expectPlaying(page: Page, term: string) {
  await giveUp(page);
  await expect(page.getByRole("heading", { name: term })).toBeVisible();
}

test.beforeEach(async ({ page }) => {
  await page.goto("/hangman?document=none");
  await picker(page).setInputFiles(file("coasts.txt", COASTS));
  await expect(page.getByRole("checkbox", { name: "coasts" })).toBeChecked();
});

test("a bad file is named and holds up no other, and a repeated file is kept once", async ({ page }) => {
  await picker(page).setInputFiles([
    file("broken.pdf", "%PDF-1.7"),
    file("coasts.txt", COASTS),
    file("space.txt", SPACE),
  ]);
  await expect(page.getByRole("checkbox", { name: "space" })).toBeChecked();
  await expect(page.getByRole("alert")).toContainText("broken.pdf");
  await expect(page.locator(".hangman-course").getByRole("checkbox")).toHaveCount(2);
});

test("New Game plays pasted text that was not yet added", async ({ page }) => {
  await page.getByText("Or paste text").click();
  await page.getByLabel("Text", { exact: true }).fill(SPACE);
  await page.getByRole("button", { name: "New Game" }).click();
  await expectPlaying(page, "COMET");
});

test("New Game waits for an upload", async ({ page }) => {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/api/documents", (route) => released.then(() => route.continue()));
  await picker(page).setInputFiles(file("space.txt", SPACE));
  await page.getByRole("button", { name: "New Game" }).click();
  release();
  await expectPlaying(page, "COMET");
});
