import type { Page } from "@playwright/test";
import { announcements, expect, expectAccessible, giveUp, PHONE, test } from "./fixtures";

const TIDES = `The sea rises and falls twice a day. A **lagoon** is a shallow body of salt water behind a reef.

An **estuary** is the wide part of a river where it meets the sea. **Salinity** is the amount of salt dissolved in water.

The **shoal** is a sandy bank that lies just under the surface.`;

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

/** Makes the page a new player with this list, and gives the list's id. */
async function saveList(page: Page, data: object): Promise<string> {
  const { token } = await (await page.request.post("/api/players")).json();
  await page.addInitScript((saved) => localStorage.setItem("wordyard.v1.token", JSON.stringify(saved)), token);
  const list = await page.request.post("/api/lists", { headers: { Authorization: `Bearer ${token}` }, data });
  return (await list.json()).id;
}

test.use(PHONE);

test("a chapter is mended and practised, and what was missed comes due", async ({ page }) => {
  await page.goto("/study");
  await page.getByText("Or paste text").click();
  await page.getByLabel("Text", { exact: true }).fill(TIDES);
  await press(page, "Add text");
  await page.getByRole("link", { name: "Review its terms" }).click();
  await press(page, "Drop: shoal");
  await page.getByText("Select a term in the text").click();
  await page
    .locator(".study-text p")
    .first()
    .evaluate(({ firstChild: text }) => {
      const at = text?.textContent?.indexOf("reef") ?? 0;
      if (text) getSelection()?.setBaseAndExtent(text, at, text, at + 4);
    });
  await press(page, "Add “reef”");
  await expect(page.getByLabel("Clue")).toHaveValue("A lagoon is a shallow body of salt water behind a reef.");
  await page.getByLabel("Clue").fill("A ridge of coral");
  await press(page, "Save");
  await expect(page.locator(".study-terms li").first()).toContainText("reef A ridge of coral");
  await expectAccessible(page);

  await page.getByRole("link", { name: "All that you study" }).click();
  await press(page, /^Practise:/);
  await expect(page.getByRole("group", { name: "Choices" }).getByRole("button")).toHaveCount(4);
  await press(page, "I don’t know");
  await expect(page.getByRole("heading", { name: /^Card 2/ })).toBeVisible();
  await expectAccessible(page);
  await giveUp(page);
  await press(page, "lagoon: passage, or flag it");
  await expect(page.locator("blockquote")).toContainText("A lagoon is a shallow body");
  await press(page, "Flag: leave it out of games");
  await press(page, "Bring it back");
  await expect(page.getByRole("button", { name: /^Flag/ })).toBeVisible();

  await page.goto("/");
  await page.getByRole("link", { name: "1 term is due" }).click();
  await expect(page.locator(".study-legend")).toContainText("Learning: 1");
  await expect(page.getByRole("region", { name: "The last 30 days" })).toContainText("Still learning: 1");
  await expectAccessible(page);
});

test("Recall says in words where a clue hides another term", async ({ page }) => {
  const terms = ["heron", "otter", "trout"];
  const entries = terms.map((term, index) => ({
    term,
    definition: `Animal ${index}, unlike the ${terms.filter((other) => other !== term).join(" or ")}`,
  }));
  const id = await saveList(page, { name: "River", entries });

  await page.goto(`/recall?list=${id}`);
  await press(page, "New Game");
  await press(page, "I don’t know");
  await expect(announcements(page)).toContainText("[another term]");
});

test("Recall shows where a near miss differs, and a list plays as a Wordle", async ({ page }) => {
  const id = await saveList(page, {
    name: "Djur",
    language: "sv",
    entries: [{ term: "en björn", definition: "bear" }],
  });

  await page.goto(`/recall?list=${id}`);
  await press(page, "New Game");
  await page.getByLabel("Your answer").fill("bjärn");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("img", { name: "B, J, Ä is wrong, R, N" })).toBeVisible();
  await page.keyboard.type("x");
  await page.keyboard.press("Enter");
  await press(page, "Practise what I missed");
  await page.getByLabel("Your answer").fill("en björn");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "You recalled 1 of 1" })).toBeVisible();

  await page.goto(`/wordle?list=${id}`);
  await press(page, "New Game");
  for (const key of ["B", "J", "Ö", "R", "N", "Enter"]) await press(page, key);
  await expect(page.locator(".completion")).toContainText("BJÖRN");
});
