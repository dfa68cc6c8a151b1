import type { Page, Route } from "@playwright/test";
import { announcements, expect, expectAccessible, giveUp, PHONE, placeOf, test } from "./fixtures";

const CHAPTER = `An estuary is a river mouth where fresh water meets the sea.
A lagoon is a shallow pool that a bar of sand cuts off from the sea.
A tombolo is a ridge of sand that ties an island to the shore.`;

/** Starts a game of these terms, in this order: each definition names the term before it. */
async function playList(page: Page, terms: string[], prefix = "") {
  const { token } = await (await page.request.post("/api/players")).json();
  await page.addInitScript(`localStorage.setItem("wordyard.v1.token", '"${token}"')`);
  const entries = terms.map((term, index) => ({ term, definition: `It follows ${terms[index - 1] ?? "nothing"}` }));
  const saved = await page.request.post("/api/lists", {
    headers: { Authorization: `Bearer ${token}` },
    data: { name: "Science", entries },
  });
  await page.clock.install();
  await page.goto(`${prefix}/hangman?list=${(await saved.json()).id}`);
  await expect(page.locator("main option:checked", { hasText: "Science" })).toBeAttached();
  await page.locator("button[type=submit]").click();
  await expect(page.locator(".hangman-slots")).toBeVisible();
}

/** Waits for a round's overlay, and then skips the two seconds for which it shows. */
async function expectVerdict(page: Page, verdict: string | RegExp) {
  await expect(announcements(page).locator("p", { hasText: verdict })).toBeAttached();
  await page.clock.runFor(2000);
}

test("a game by keyboard, from a saved list to its results and a replay", async ({ page }) => {
  await playList(page, ["névé", "ISO 9000", "half-life"]);
  await expect(page.getByRole("img", { name: "4 letters" })).toBeVisible();
  await expectAccessible(page);

  for (const stray of ["7", "Shift", "Control+b", ",", "Space"]) await page.keyboard.press(stray);
  await page.locator("body").dispatchEvent("keydown", { key: "ы", code: "KeyS", bubbles: true });
  await page.keyboard.type("qqe");
  await expect(page.getByRole("img", { name: "blank, É, blank, É" })).toBeVisible();
  await expect(page.getByRole("img", { name: "5 lives remaining" })).toBeVisible();
  await expectAccessible(page);
  // The letters after the winning one must not spill into the next round.
  await page.keyboard.type("nvxz");
  await expectVerdict(page, /NÉVÉ. You got it! \+\d+/);

  await expect(page.getByRole("heading", { name: "Term 2 of 3" })).toBeVisible();
  await expect(page.locator(".hangman-clue")).toContainText("It follows névé");
  await expect(page.getByRole("img", { name: "6 lives remaining" })).toBeVisible();
  await page.keyboard.type("abcdef");
  await expectVerdict(page, "The term was: ISO 9000");

  await page.getByRole("button", { name: "Hint 3 left" }).press("Enter");
  await page.getByRole("button", { name: "Letter 2" }).press("Enter");
  await expect(page.getByRole("img", { name: /^blank, A, blank, blank/ })).toBeVisible();
  await expect(page.getByRole("button", { name: "Hint 2 left" })).toBeDisabled();
  await page.keyboard.type("halfie");
  await expectVerdict(page, /HALF-LIFE. You got it!/);

  await expect(page.getByRole("heading", { name: "You recalled 2 of 3" })).toBeFocused();
  await expect(page.getByRole("list", { name: "Terms" }).getByRole("listitem")).toContainText([
    "Won · 1 wrong guess",
    "Lost · 6 wrong guesses",
    "Hint used",
  ]);
  await expectAccessible(page);
  const score = await page.locator(".completion dd").last().textContent();

  await page.getByRole("button", { name: "Same terms again" }).click();
  await expect(page.getByRole("heading", { name: "Term 1 of 3" })).toBeVisible();
  await giveUp(page);
  await expect(page.getByText(`Your best at these terms: ${score}`)).toBeVisible();
  await page.getByRole("button", { name: "Play Again" }).click();
  await expect(page.getByRole("region", { name: "Recent games" }).getByRole("link")).toContainText([`Best ${score}`]);
});

test("a round that was ended in another tab is caught up with", async ({ page, context }) => {
  await playList(page, ["ebb", "flood", "swell"]);
  const other = await context.newPage();
  await other.goto(page.url());
  await expect(other.getByRole("heading", { name: "Term 1 of 3" })).toBeVisible();
  await other.keyboard.type("eb");
  await expect(announcements(other)).toContainText("You got it!");

  await page.keyboard.type("x");
  await expect(page.getByRole("heading", { name: "Term 2 of 3" })).toBeVisible();
});

test("a tab closed on the last verdict comes back to the results", async ({ page, context }) => {
  await playList(page, ["ebb", "fog", "ice"]);
  for (const [index, letters] of ["eb", "fog"].entries()) {
    await page.keyboard.type(letters);
    await expectVerdict(page, new RegExp(`^${letters}.*You got it`, "i"));
    await expect(page.getByRole("heading", { name: `Term ${index + 2} of 3` })).toBeVisible();
  }
  await page.keyboard.type("ice");
  await expect(announcements(page)).toContainText("ICE. You got it!");
  const address = page.url();
  await page.close();

  const again = await context.newPage();
  await again.goto(address);
  await expect(again.getByRole("heading", { name: "You recalled them all!" })).toBeVisible();
});

test("a first visit plays a category, and a reload resumes it", async ({ page }) => {
  await page.goto("/hangman");
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await page.getByRole("button", { name: "New Game" }).click();
  await page.getByRole("button", { name: "Hint 3 left" }).click();
  await page.getByRole("button", { name: "Any letter" }).click();
  await expect(page.getByRole("button", { name: "Hint 2 left" })).toBeVisible();

  await page.goto("/hangman");
  await expect(page.getByRole("heading", { name: "Term 1 of 5" })).toBeVisible();
  await expect(page.getByRole("button", { name: "Hint 2 left" })).toBeDisabled();
});

test("an uploaded chapter shows its progress and becomes a game, and a bad file says why not", async ({ page }) => {
  await page.goto("/hangman");
  await page.getByRole("radio", { name: "My documents" }).check();
  const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByLabel("Drop a chapter here").setInputFiles(file("broken.pdf", "%PDF-1.7 and no more"));
  await expect(page.getByRole("alert")).toContainText("damaged");

  await page.route("**/api/documents", async (route) => {
    if (route.request().method() === "POST")
      await expect(page.getByRole("progressbar", { name: /coasts/ })).toBeVisible();
    await route.continue();
  });
  await page.getByLabel("Course for new documents").fill("Geography");
  await page
    .getByLabel("Drop a chapter here")
    .setInputFiles([file("coasts.txt", CHAPTER), file("coasts 2.txt", "A fjord is a deep inlet that ice has carved.")]);
  await expect(page.getByRole("checkbox", { name: /^coasts( 2)?$/, checked: true })).toHaveCount(2);
  await expect(page.getByRole("checkbox", { name: "Geography: whole course" })).toBeChecked();
  await expectAccessible(page);

  await page.getByRole("button", { name: "New Game" }).click();
  await giveUp(page);
  await expect(page.getByRole("heading", { name: "TOMBOLO" })).toBeVisible();

  await page.unroute("**/api/documents");
  await page.getByRole("button", { name: "Play Again" }).click();
  await expect(page.getByRole("checkbox", { name: /^coasts/, checked: true })).toHaveCount(1);
  await page.getByLabel("Drop a chapter here").setInputFiles(file("rivers.txt", CHAPTER));
  await expect(page.getByRole("checkbox", { name: "rivers" })).toBeChecked();
  await expect(page.locator(".hangman-course").getByRole("checkbox", { checked: true })).toHaveCount(1);
});

test("pasted text becomes a document, which can be deleted", async ({ page }) => {
  await page.goto("/hangman?document=gone");
  await page.getByText("Or paste text").click();
  await page.getByLabel("Text", { exact: true }).fill(CHAPTER);
  await page.getByRole("button", { name: "Add text" }).click();
  await expect(page.getByRole("checkbox", { name: /^Notes/ })).toBeChecked();

  await page.getByRole("button", { name: /^Delete Notes/ }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.locator(".hangman-course")).toHaveCount(0);
  await page.getByRole("button", { name: "New Game" }).click();
  await expect(announcements(page)).toContainText("Add or tick a document first.");
});

test("on a hung connection a pressed key shows, and further keys cannot lose the round", async ({ page }) => {
  await playList(page, ["ebb", "fog", "ice"]);
  const held = new Promise<Route>((hold) => page.route("**/guess", hold, { times: 1 }));
  await page.keyboard.type("qwr");
  await expect(page.getByRole("button", { name: "Q, waiting" })).toBeVisible();
  await page.clock.runFor(3000);
  await expect(page.getByText("Waiting for the server…")).toBeVisible();
  await page.keyboard.type("tyuo");
  await (await held).continue();

  await expect(page.getByRole("button", { name: "Q, not in the word" })).toBeVisible();
  await page.keyboard.type("e");
  await expect(page.getByRole("button", { name: "E, correct" })).toBeVisible();
  await expect(page.getByRole("img", { name: "5 lives remaining" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("going offline moves no key, and only the first key pressed is kept", async ({ page, context }) => {
    await playList(page, ["ebb", "fog", "ice"]);
    const keyboard = page.getByRole("group", { name: "Keyboard" });
    const before = await placeOf(keyboard);
    await context.setOffline(true);
    await expect(page.getByText("Pages still open")).toBeVisible();
    expect(await placeOf(keyboard)).toEqual(before);
    await expectAccessible(page);

    await page.keyboard.type("qwrtyu");
    await expect(page.getByRole("alert")).toContainText("You are offline");
    await expect(page.getByRole("button", { name: /, waiting$/ })).toHaveText(["Q"]);
    await context.setOffline(false);
    await expect(page.getByRole("button", { name: "Q, not in the word" })).toBeVisible();
    await page.getByRole("button", { name: "E", exact: true }).tap();
    await expect(page.getByRole("button", { name: "E, correct" })).toBeVisible();
    await expect(page.getByRole("img", { name: "5 lives remaining" })).toBeVisible();
  });

  test("ёлка is won by touch, and a long term wraps between its words", async ({ page }) => {
    await playList(page, ["ёлка", "дезоксирибонуклеиновая кислота", "витамин D"], "/ru");
    for (const letter of "ЕЛКА") await page.getByRole("button", { name: letter, exact: true }).tap();
    await expectVerdict(page, "Угадали!");

    await expect(page.getByRole("img", { name: "22 буквы; 7 букв" })).toBeVisible();
    const lines = await page
      .locator(".hangman-slots > span")
      .evaluateAll((words) =>
        words.map((word) => [...new Set([...word.children].map((slot) => slot.getBoundingClientRect().top))]),
      );
    expect(lines.map((tops) => tops.length)).toEqual([1, 1]);
    expect(lines[0]).not.toEqual(lines[1]);
    await expectAccessible(page);
  });
});
