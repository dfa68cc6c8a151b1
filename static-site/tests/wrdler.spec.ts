import type { Page } from "@playwright/test";
import { announcements, expect, expectAccessible, giveUp, PHONE, placeOf, test } from "./fixtures";

/** Opens a seeded game. Its resigned twin gives the words, from the top, and the empty cells. */
async function openKnownGame(page: Page, language = "en") {
  const create = async () =>
    (await page.request.post("/api/game/new", { data: { type: "wrdler", seed: 7, language } })).json();
  const resigned = await page.request.post(`/api/game/${(await create()).id}/resign`);
  const twin: { missed_words: string[]; grid: string[][] } = await resigned.json();
  await page.goto(`${language === "ru" ? "/ru" : ""}/wrdler?id=${(await create()).id}`);
  const cells = page.getByRole("grid").getByRole("button");
  const letters = twin.grid.flat();
  const water = letters.flatMap((letter, index) => (letter ? [] : [cells.nth(index)]));
  return { words: twin.missed_words, letters, water, cells };
}

test("a blind game by keyboard ends in a Fantastic dialog", async ({ page }) => {
  const { words, letters, cells } = await openKnownGame(page);
  await expect(cells.first()).toBeFocused();
  await expectAccessible(page);

  for (let col = 0; letters[col]; col++) await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(announcements(page)).toContainText("Empty.");
  for (const word of words) {
    await expect(page.getByLabel("Your guess")).toHaveValue("");
    await page.keyboard.type(word.toLowerCase());
    await page.keyboard.press("Enter");
    await expect(announcements(page)).toContainText(`${word} scores ${2 * word.length}.`);
  }

  const dialog = page.getByRole("dialog", { name: "Game over" });
  await expect(dialog).toContainText("Fantastic 60 points");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(page.getByRole("heading", { name: "Fantastic" })).toBeFocused();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Fantastic" })).toBeVisible();
  await expect(dialog).toBeHidden();
});

test("a guess waits for a reveal, and the history of wrong ones can be hidden", async ({ page }) => {
  const { water } = await openKnownGame(page);
  await page.getByLabel("Your guess").fill("zzzz");
  await page.getByRole("button", { name: "OK" }).click();
  await expect(announcements(page)).toContainText("Uncover a cell or spend a free letter");

  await water[0]?.click();
  await page.getByRole("button", { name: "OK" }).click();
  const panel = page.getByRole("region", { name: "Score" });
  await expect(panel).toContainText("Wrong guesses: 1 of 10");
  await expect(panel).toContainText("ZZZZ");

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Show incorrect guesses").uncheck();
  await page.keyboard.press("Escape");
  await expect(panel).not.toContainText("ZZZZ");
  await giveUp(page);
  await expect(page.getByRole("dialog", { name: "Game over" })).toContainText("Keep practicing");
});

test("nothing sounds until it is asked for", async ({ page }) => {
  let notes = 0;
  await page.exposeFunction("countNote", () => notes++);
  await page.addInitScript("OscillatorNode.prototype.stop = () => countNote()");
  const { water } = await openKnownGame(page);
  await water[0]?.click();
  await expect(announcements(page)).toContainText("Empty.");
  expect(notes).toBe(0);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Hit and miss sounds").check();
  await page.keyboard.press("Escape");
  await water[1]?.click();
  await expect.poll(() => notes).toBe(2);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Background music").check();
  await expect.poll(() => notes).toBeGreaterThan(2);
});

test("an English layout types a whole Russian guess", async ({ page }) => {
  const { cells } = await openKnownGame(page, "ru");
  await expect(cells.first()).toBeFocused();
  await page.keyboard.type("vjht");
  await expect(page.locator("#wrdler-word")).toHaveValue("МОРЕ");
  await page.keyboard.type(",,,");
  await expect(page.locator("#wrdler-word")).toHaveValue("МОРЕББ");
});

test("a guess that waits for Retry stays as it was sent, and Settings leaves Enter to the guess", async ({ page }) => {
  const { water } = await openKnownGame(page);
  await water[0]?.click();
  await expect(announcements(page)).toContainText("Empty.");
  await page.keyboard.type("zzzz");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.keyboard.press("Escape");
  await page.route("**/guess", (route) => route.fulfill({ status: 500 }), { times: 1 });
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await page.keyboard.type("x");
  await expect(page.getByLabel("Your guess")).toHaveValue(/^zzzz$/i);
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(page.getByRole("region", { name: "Score" })).toContainText("ZZZZ");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the letter picker moves no cell, so a double tap uncovers none", async ({ page }) => {
    const { letters, cells } = await openKnownGame(page, "ru");
    const before = await placeOf(cells.first());
    await page.getByRole("button", { name: "Бесплатная буква 1" }).tap();
    expect(await placeOf(cells.first())).toEqual(before);
    await expect(page.getByRole("group", { name: "Клавиатура" })).toBeInViewport({ ratio: 1 });

    const { x, y } = await placeOf(page.getByRole("button", { name: "О", exact: true }));
    for (const _ of [1, 2]) await page.touchscreen.tap(x + 10, y + 10);
    await expect(page.getByText("Можно назвать слово")).toBeVisible();
    await expect(page.locator("[data-state=covered]")).toHaveCount(letters.filter((letter) => letter !== "О").length);
    expect(await placeOf(cells.first())).toEqual(before);
  });

  test("the setup starts a strict game, which offers its challenge link only when asked to", async ({ page }) => {
    await page.goto("/wrdler");
    await page.getByRole("radio", { name: "Fourth grade" }).tap();
    await page.getByRole("radio", { name: "Strict" }).tap();
    await expectAccessible(page);

    const created = page.waitForResponse("**/api/game/new");
    await page.getByRole("button", { name: "New Game" }).tap();
    expect(await (await created).json()).toMatchObject({ wordlist: "fourth_grade", mode: "strict" });
    await expect(page.getByRole("button", { name: /covered$/ })).toHaveCount(48);

    await giveUp(page);
    await page.getByRole("button", { name: "See the board" }).tap();
    const share = page.getByRole("button", { name: "Challenge friends" });
    await expect(share).toBeHidden();
    await page.getByRole("button", { name: "Settings" }).tap();
    await page.getByLabel("Show Challenge Share Links").tap();
    await page.getByRole("button", { name: "Close" }).tap();
    await expect(share).toBeVisible();
    await expectAccessible(page);
  });

  test("a free letter uncovers every copy of itself, in Russian", async ({ page }) => {
    const { letters } = await openKnownGame(page, "ru");
    await page.getByRole("button", { name: "Бесплатная буква 1" }).tap();
    await expectAccessible(page);
    await page.getByRole("button", { name: "О", exact: true }).tap();

    await expect(page.getByRole("button", { name: "Бесплатная буква потрачена: О" })).toBeDisabled();
    const copies = letters.filter((letter) => letter === "О").length;
    await expect(page.getByRole("grid").getByRole("button", { name: /: О$/ })).toHaveCount(copies);
    await expect(page.getByText("Можно назвать слово")).toBeVisible();
    await expectAccessible(page);
  });
});
