import type { Page } from "@playwright/test";
import { announcements, expect, expectAccessible, giveUp, PHONE, test } from "./fixtures";

const rows = (page: Page) => page.getByRole("list", { name: /Your guesses|Ваши попытки/ }).getByRole("img");
const turns = (page: Page) => page.getByRole("region", { name: /Review|Разбор/ }).getByRole("listitem");

/** Opens a seeded game, and learns its answer by resigning its twin. */
async function openGame(page: Page, options: { language?: string; word_length?: number; hard_mode?: boolean } = {}) {
  const post = async (path: string, data = {}) => (await page.request.post(`/api/game/${path}`, { data })).json();
  const start = () => post("new", { type: "wordle", seed: 1, ...options });
  const { answer } = await post(`${(await start()).id}/resign`);
  await page.goto(`${options.language === "ru" ? "/ru" : ""}/wordle?id=${(await start()).id}`);
  await expect(rows(page)).toHaveCount(6);
  return String(answer).toUpperCase();
}

async function play(page: Page, ...words: string[]): Promise<void> {
  for (const word of words) await page.keyboard.type(`${word}\n`);
}

test("is won by keyboard, then reviewed and shared", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const answer = await openGame(page);
  await expectAccessible(page);

  await play(page, "slate");
  await expect(rows(page).first()).toHaveAccessibleName(/^S (gray|yellow|green), L /);
  await expect(announcements(page)).toContainText(/S (gray|yellow|green), L /);
  await expect(page.getByRole("button", { name: /^S, / })).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(rows(page).first()).toHaveText("SLATE");
  await play(page, "crony", answer);
  await expect(page.getByRole("region", { name: "Excellent!" })).toContainText(`Solved in 3 guesses: ${answer}`);
  await expect(turns(page)).toHaveCount(3);
  await expect(turns(page).first()).toContainText(/Words left[\d,]+ → \d+Best guess[A-Z]{5}Skill\d+Luck\d+/);
  await expectAccessible(page);

  await page.getByRole("button", { name: "Share result" }).click();
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Wordyard · Wordle 3\/6\n\n([🟩🟨⬛]{5}\n){2}🟩{5}\n\nhttp.*\/wordle$/u,
  );

  await page.keyboard.press("Escape");
  await turns(page).nth(1).getByRole("link").click();
  await expect(page.getByLabel("Wordyard’s own Wordle")).toBeChecked();
  await expect(page.getByRole("row").first()).toHaveText("SLATE");
  await expect(page.getByRole("region", { name: "Results" })).toContainText("found");
});

test("a refused word stays in its row to be mended", async ({ page }) => {
  await openGame(page);
  await play(page, "cra");
  await expect(announcements(page)).toContainText("Not enough letters");
  await play(page, "nq");
  await expect(announcements(page)).toContainText("CRANQ is not in the word list.");
  await page.keyboard.press("Backspace");
  await play(page, "e");
  await expect(rows(page).first()).toHaveAccessibleName(/^C \w+, R \w+, A \w+, N \w+, E \w+$/);
  await expect(rows(page).nth(1)).toHaveAccessibleName("Empty row");
});

test("is lost after six guesses typed without a pause", async ({ page }) => {
  const answer = await openGame(page);
  await play(page, "aahed", "zoppo", "xylyl", "fjord", "vozhd", "crwth");
  await expect(page.getByRole("region", { name: "Not this time" })).toContainText(`The word was ${answer}`);
  await expect(turns(page)).toHaveCount(6);
});

test("a hint shows a letter in its square, and Enter does not ask for another", async ({ page }) => {
  const answer = await openGame(page);
  await page.getByRole("button", { name: "Hint (2)" }).click();
  await expect(rows(page).first()).toHaveAccessibleName(`Empty row. Letter 1 is ${answer[0]}`);
  await play(page, answer);
  await expect(page.getByRole("region", { name: "Unbelievable!" })).toContainText("Score50");
});

test("offers the squares as text where there is no clipboard", async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await play(page, await openGame(page, { hard_mode: true }));
  await page.getByRole("button", { name: "Share result" }).click();
  await page.getByRole("button", { name: "Copy" }).click();
  await expect(page.getByRole("textbox")).toHaveValue(/^Wordyard · Wordle 1\/6\*\n\n🟩{5}\n/u);
  await expectAccessible(page);
});

test("the last row turns over before the game's end is shown", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  const answer = await openGame(page);
  await page.clock.pauseAt("1970-01-02");
  await play(page, answer);
  await expect(rows(page).first()).toHaveAccessibleName(/green$/);
  await expect(rows(page)).toHaveCount(6);
  await page.clock.resume();
  await expect(page.getByRole("heading", { name: "Unbelievable!" })).toBeFocused();
});

test("hard mode says what a guess lacks", async ({ page }) => {
  await openGame(page, { hard_mode: true });
  await play(page, "audio", "crwth");
  await expect(announcements(page)).toContainText("In hard mode, ");
});

test("Russian hard mode names the missing letter", async ({ page }) => {
  const answer = await openGame(page, { language: "ru", hard_mode: true });
  await page.keyboard.type("ckjdj\n");
  await expect(rows(page).first()).toHaveAccessibleName(/^С /);
  expect(answer).toMatch(/[СЛОВ]/);
  await page.keyboard.type("rybuf\n");
  await expect(announcements(page)).toContainText(/В сложном режиме .*должна быть (буква )?[СЛОВ]/);
});

test("Enter plays the word after Help or Give up was opened and closed", async ({ page }) => {
  await openGame(page);
  for (const [row, { name, word }] of [
    { name: "How to play", word: "slate" },
    { name: "Give up", word: "crony" },
  ].entries()) {
    await page.keyboard.type(word);
    await page.getByRole("button", { name }).click();
    await page.getByRole("button", { name: "Close" }).click();
    await page.keyboard.press("Enter");
    await expect(rows(page).nth(row)).toHaveAccessibleName(/(gray|yellow|green)$/);
  }
});

test("Retry starts the game with the options as they are now", async ({ page }) => {
  await page.route("**/api/game/new", (route) => route.fulfill({ status: 500 }), { times: 1 });
  await page.goto("/wordle");
  await page.getByRole("button", { name: "New Game" }).click();
  await page.getByRole("radio", { name: "7" }).check();
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(rows(page).first().locator("span")).toHaveCount(7);
});

test("starts with the chosen length and mode, and remembers them", async ({ page }) => {
  await page.goto("/wordle");
  await page.getByRole("radio", { name: "6" }).check();
  await page.getByLabel("Hard mode").check();
  await expectAccessible(page);
  await page.getByRole("button", { name: "New Game" }).click();
  await expect(rows(page).first().locator("span")).toHaveCount(6);
  await expect(page.getByText("Hard mode")).toBeVisible();
  await giveUp(page);
  await page.getByRole("button", { name: "Play Again" }).click();
  await expect(page.getByRole("radio", { name: "6" })).toBeChecked();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("seven Russian letters are played by touch, with board and keyboard on one screen", async ({ page }) => {
    const answer = await openGame(page, { language: "ru", word_length: 7 });
    await expect(page.getByRole("button", { name: "Ввод" })).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
    for (const key of [...answer, "Ввод"]) await page.getByRole("button", { name: key, exact: true }).tap();
    await expect(page.getByRole("region", { name: "Невероятно!" })).toContainText(`Отгадано за 1 попытку: ${answer}`);
    await expect(turns(page)).toHaveCount(1);
    await expectAccessible(page);
  });
});
