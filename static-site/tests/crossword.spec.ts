import type { Page } from "@playwright/test";
import type { Schemas } from "../src/api";
import { announcements, expect, expectAccessible, giveUp, PHONE, test } from "./fixtures";

type Game = Schemas["CrosswordState"];

/** Opens a seeded crossword. Its answers, in the order of the clue lists, come from a twin that is given up. */
async function open(page: Page, language: "en" | "ru" = "en") {
  const data = { type: "crossword", language, seed: 7, word_count: 5 };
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
  await giveUp(page);
  await expect(page.locator(".crossword-lists strong").first()).toHaveText(first.answer, { ignoreCase: true });
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a keyboard that only composes text fills a Russian crossword, and the work is saved", async ({
    page,
    context,
  }) => {
    const { first } = await open(page, "ru");
    const keyboard = await context.newCDPSession(page);
    const saved = page.waitForResponse(async (response) => {
      const game: Game | undefined = response.url().endsWith("/guess") ? await response.json() : undefined;
      return game?.grid.flat().join("") === first.answer;
    });
    for (const text of first.answer.toLowerCase()) {
      await keyboard.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    }
    await saved;

    await page.reload();
    await expect(currentWord(page)).toHaveText([...first.answer]);
    await page.getByRole("button", { name: "Проверить" }).tap();
    await expect(page.getByText("Отгадано 1 из 5")).toBeVisible();
    await expectAccessible(page);
  });
});
