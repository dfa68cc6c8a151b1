import type { Page } from "@playwright/test";
import { announcements, expect, expectAccessible, PHONE, test } from "./fixtures";

const TIDES = "ebb - The sea going out\nflood - The sea coming in\nharbour - Where boats shelter";
const BIOLOGY =
  `photosynthesis mitochondria chloroplast chromosome ribosome cytoplasm membrane nucleus osmosis diffusion
enzyme protein glucose respiration ecosystem organism bacteria evolution mutation genotype phenotype homeostasis
metabolism vacuole meiosis`.replace(/\s/g, "\n");

const cell = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const grid = (page: Page) => page.locator(".make-sheet:not([aria-busy=true]) svg");
const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function paste(page: Page, text: string) {
  await page.goto("/make");
  await page.getByLabel("Your words or text").fill(text);
  await button(page, "Use these words").click();
  await expect(cell(page, "Word 1")).toBeVisible();
}

async function save(page: Page) {
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
}

async function addWord(page: Page, word: string) {
  await button(page, "Add a row").click();
  await page.locator(".make-term textarea").last().fill(word);
}

/** The API as the page's player, which stands for another of their devices. */
async function otherDevice(page: Page) {
  const token = await page.evaluate(() => JSON.parse(localStorage.getItem("wordyard.v1.token") ?? ""));
  const headers = { Authorization: `Bearer ${token}` };
  const get = async (path: string) => (await page.request.get(path, { headers })).json();
  const [{ id }] = await get("/api/lists");
  const path = `/api/lists/${id}`;
  return {
    id,
    terms: async () => (await get(path)).entries.map(({ term }: { term: string }) => term),
    async add(term: string) {
      const { name, entries } = await get(path);
      await page.request.put(path, { headers, data: { name, entries: [...entries, { term }] } });
    },
  };
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a list changed on another device is shown, and a conflict keeps both sides", async ({ page }) => {
    await paste(page, TIDES);
    await save(page);
    const other = await otherDevice(page);
    await other.add("neap");
    await page.reload();
    await expect(cell(page, "Word 4")).toHaveValue("neap");

    await button(page, "Remove row 1").click();
    await addWord(page, "surf");
    await other.add("reef");
    await button(page, "Save").click();
    await expect(button(page, "Combine both")).toBeVisible();
    await expectAccessible(page);
    await button(page, "Combine both").click();
    await expect(button(page, "Saved")).toBeVisible();
    expect(await other.terms()).toEqual(["flood", "harbour", "neap", "surf", "reef"]);

    await addWord(page, "mine");
    await other.add("theirs");
    await button(page, "Save").click();
    await button(page, "Save mine as a new list").click();
    await expect(page.getByRole("button", { name: /^My words, .* \(2\)/ })).toBeVisible();
    await expect(cell(page, "Word 6")).toHaveValue("mine");
    expect((await other.terms()).at(-1)).toBe("theirs");
  });
});

test("a draft without a revision opens whole, and does not erase a newer list", async ({ page }) => {
  await paste(page, "ebb - Out");
  await page.getByLabel("List name").fill("Tides");
  await save(page);
  const other = await otherDevice(page);
  await other.add("neap");
  const draft = `{"name":"Tides","rows":[{"key":1,"term":"ebb","definition":"Out"},{"key":2,"term":"surf","definition":""}],
    "saved":{"id":"${other.id}","content":"[\\"Tides\\",[{\\"term\\":\\"ebb\\",\\"definition\\":\\"Out\\"}]]"}}`;
  await page.goto("/docs");
  await page.evaluate((text) => {
    sessionStorage.clear();
    localStorage.setItem("wordyard.v1.make.draft", text);
  }, draft);

  await page.goto("/make");
  await expect(cell(page, "Word 2")).toHaveValue("surf");
  await button(page, "Save").click();
  await button(page, "Combine both").click();
  await expect.poll(other.terms).toEqual(["ebb", "surf", "neap"]);
});

test("each tab keeps its own draft and grid size, and a closed tab's draft can be opened", async ({
  page,
  context,
}) => {
  await paste(page, TIDES);
  await save(page);
  const second = await context.newPage();
  await second.goto("/make");
  await button(second, "New list").click();
  await second.getByLabel("Your words or text").fill("comet\norbit");
  await button(second, "Use these words").click();
  await second.getByLabel("Grid size").selectOption("12");

  await page.getByRole("button", { name: /^My words/ }).click();
  await cell(page, "Word 1").fill("low tide");
  await save(page);
  await second.reload();
  await expect(cell(second, "Word 1")).toHaveValue("comet");
  await expect(second.getByLabel("Grid size")).toHaveValue("12");

  await second.close();
  await page.getByRole("button", { name: /^comet, orbit/ }).click();
  await expect(cell(page, "Word 2")).toHaveValue("orbit");
});

test("Retry saves and prints what is on the page by then", async ({ page, context }) => {
  await paste(page, TIDES);
  await save(page);
  const other = await otherDevice(page);
  await expect(grid(page)).toBeVisible();
  await context.setOffline(true);
  await cell(page, "Word 1").fill("first");
  await button(page, "Save").click();
  const retry = page.getByRole("region", { name: "Your list" }).getByRole("button", { name: "Retry" });
  await expect(retry).toBeVisible();
  await cell(page, "Word 2").fill("second");
  await context.setOffline(false);
  await retry.click();
  await expect.poll(other.terms).toEqual(["first", "second", "harbour"]);

  await button(page, "Print").click();
  await expect(button(page, "Download PDF")).toBeVisible();
  await context.setOffline(true);
  await button(page, "Download PDF").click();
  const retryPrint = page.getByRole("dialog").getByRole("button", { name: "Retry" });
  await expect(retryPrint).toBeVisible();
  await page.getByLabel("Title").fill("Later");
  await context.setOffline(false);
  const downloading = page.waitForEvent("download");
  await retryPrint.click();
  expect((await downloading).suggestedFilename()).toBe("Later.pdf");
});

test("a print says when its copies repeat", async ({ page }) => {
  await paste(page, "cat\ntea");
  await page.getByRole("radio", { name: "Crossword" }).check();
  await button(page, "Print").click();
  await page.getByLabel("Copies").selectOption("12");
  await button(page, "Download PDF").click();
  await expect(announcements(page)).toContainText("Some copies are alike");
});

test("a bad file among several is named, and a file added again adds nothing", async ({ page }) => {
  await page.goto("/make");
  const tides = file("tides.txt", `${TIDES}\n${"a".repeat(45)} - Too long`);
  await page.locator("input[type=file]").setInputFiles([file("broken.pdf", "%PDF-1.7"), tides]);
  await expect(page.getByRole("alert")).toContainText("broken.pdf");
  await button(page, "Add words").click();
  await page.locator("input[type=file]").setInputFiles(tides);
  await expect(page.getByText("Skipped 4 words that the list already has.")).toBeVisible();
  await expect(page.locator(".make-term")).toHaveCount(4);
  await expect(page.getByText("Not a list?")).toHaveCount(0);
});

test("a slowly typed word asks for one preview, and its clue for none", async ({ page }) => {
  await page.clock.install();
  await paste(page, TIDES);
  await expect(grid(page)).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  const asked: string[] = [];
  page.on("request", (request) => request.url().includes("/api/puzzles") && asked.push(request.url()));

  await page.locator(".make-definition textarea").last().press("Enter");
  await page.clock.runFor(100);
  for (const key of "lighthouse keeper\nHe minds it") {
    await page.keyboard.type(key);
    await page.clock.runFor(1000);
  }
  await page.clock.resume();

  await expect(grid(page)).toHaveAccessibleName(/4 words/);
  expect(asked).toEqual([expect.stringContaining("/api/puzzles/preview/word-search")]);
});

test("a class plays the previewed crossword, and a game says what it left out", async ({ page, newPlayer }) => {
  await paste(page, BIOLOGY);
  await page.getByRole("radio", { name: "Crossword" }).check();
  await expect(grid(page)).toHaveAccessibleName(/25 words/);
  await button(page, "Link for a class").click();
  await expect(page.getByLabel("Use the puzzle from the preview")).toBeChecked();
  const creating = page.waitForResponse(
    (reply) => reply.url().endsWith("/api/challenges") && reply.request().method() === "POST",
  );
  await page.locator("main button[type=submit]").click();
  const { id } = await (await creating).json();
  const { request } = await newPlayer();
  const { token } = await (await request.post("/api/players")).json();
  const joining = { headers: { Authorization: `Bearer ${token}` }, data: { name: "Ada" } };
  expect((await (await request.post(`/api/challenges/${id}/join`, joining)).json()).clues).toHaveLength(25);

  await page.goto("/make");
  await page.getByLabel("Grid size").selectOption("12");
  await button(page, "Crossword").click();
  await button(page, "New Game").click();
  await expect(page.getByText(/did not fit this board: photosynthesis/)).toBeVisible();
});
