import { gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import { LANGUAGE_TAGS, LANGUAGES, type Language } from "../src/i18n/languages";
import { expect, expectAccessible, PHONE, startGame, test } from "./fixtures";

const BUDGET_BYTES = 60_000;

/** Every page that the header and footer link to, so that a new page is tested without being listed here. */
async function everyPath(page: Page, home: string): Promise<string[]> {
  await page.goto(home);
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  const links = await page.locator("nav a").evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
  return [...new Set([home, ...links])];
}

/** Sentences that every page in a language loads. */
async function sampleText(language: Language): Promise<string[]> {
  const { t } = await import(`../src/i18n/${language}/app.ts`);
  return [t.skip, t.notFoundHelp];
}

async function settle(page: Page): Promise<void> {
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await expect(page.locator(".loading")).toHaveCount(0);
}

for (const tag of LANGUAGE_TAGS) {
  test(`no page's first load in ${tag} is over 60 KB compressed, or has another language's text`, async ({ page }) => {
    const foreignText = await Promise.all(LANGUAGE_TAGS.filter((other) => other !== tag).map(sampleText));
    const paths = await everyPath(page, LANGUAGES[tag].pathPrefix || "/");
    expect(paths.length).toBeGreaterThan(3);
    for (const path of paths) {
      await page.goto(path);
      await settle(page);
      const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
      const addresses = [...new Set(loaded)].filter((address) => /\.(js|css)$/.test(address));
      const files = await Promise.all(addresses.map(async (address) => (await page.request.get(address)).body()));
      const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
      console.log(`${path}: ${(bytes / 1000).toFixed(1)} KB`);
      expect.soft(bytes, path).toBeLessThanOrEqual(BUDGET_BYTES);

      const isLoaded = (text: string) => files.some((file) => file.includes(text));
      expect.soft((await sampleText(tag)).every(isLoaded), path).toBe(true);
      expect.soft(foreignText.flat().filter(isLoaded), path).toEqual([]);
    }
  });
}

test("every type of game in the API has a page that declares it", async ({ page, request }) => {
  const { components } = await (await request.get("/openapi.json")).json();
  await page.goto("/challenges");
  await expect(page.getByRole("group", { name: "Game" }).getByRole("radio")).toHaveCount(
    components.schemas.GameType.enum.length,
  );
});

test("an error code that the site does not know still gets a sentence", async ({ page }) => {
  const json = { code: "from_a_newer_server", error: "The moon is full." };
  await page.route("**/api/categories*", (route) => route.fulfill({ status: 400, json }));
  await page.goto("/game");
  await expect(page.getByText(json.error)).toBeVisible();
  await page.goto("/ru/game");
  await expect(page.getByText("Что-то пошло не так.")).toBeVisible();
});

test("the language switch keeps the page and its query", async ({ page }) => {
  await page.goto("/game?list=abc");
  await page.locator(".language-menu summary").click();
  await page.getByRole("link", { name: "Русский" }).click();
  await expect(page).toHaveURL("/ru/game?list=abc");
  await expect(page).toHaveTitle("Поиск слов · Wordyard");
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");

  await page.getByRole("link", { name: "Wordyard" }).click();
  await expect(page).toHaveURL("/ru");
  await page.locator(".language-menu summary").click();
  await page.getByRole("link", { name: "English" }).click();
  await expect(page).toHaveURL("/");
});

test("each theme is accessible, and is remembered", async ({ page }) => {
  await page.goto("/");
  for (const theme of ["dark", "light", "contrast"]) {
    await page.getByLabel("Theme").selectOption(theme);
    await page.reload();
    await settle(page);
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    await expectAccessible(page);
  }
});

test("the home page offers to continue a game, whose board is accessible in every theme", async ({ page }) => {
  for (const title of ["Word Search", "Crossword", "Wordle", "Wrdler"]) {
    const link = page.getByRole("main").getByRole("link", { name: title, exact: true });
    await page.goto("/");
    await link.click();
    await startGame(page);
    await page.getByRole("link", { name: "Wordyard" }).click();
    await expect(page.getByRole("listitem").filter({ hasText: "Continue your game" }).last()).toContainText(title);
    await link.click();
    await expect(page.locator(".game-board")).toBeVisible();
    // Each game's own tests cover the dark theme.
    for (const theme of ["light", "contrast"]) {
      await page.getByLabel("Theme").selectOption(theme);
      await expectAccessible(page);
    }
  }
});

test("only games are served under /embed, without the site around them", async ({ page }) => {
  await page.goto("/embed/ru/game");
  await expect(page.getByRole("heading", { name: "Поиск слов" })).toBeVisible();
  await expect(page.getByRole("navigation")).toHaveCount(0);
  await page.goto("/embed/docs");
  await expect(page.getByRole("heading", { name: "Page not found" })).toBeVisible();
  await expectAccessible(page);
});

test("a page whose script cannot be fetched offers a reload", async ({ page }) => {
  await page.route("**/assets/WordSearchPage-*.js", (route) => route.abort());
  await page.goto("/game");
  await expect(page.getByRole("heading", { name: "This page could not be shown" })).toBeVisible();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Reload" }).click();
  await expect(page.getByRole("button", { name: "New Game" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every game is two taps from the home page, with its New Game button in view", async ({ page }) => {
    for (const title of ["Поиск слов", "Кроссворд", "Вордли", "Виселица", "Wrdler"]) {
      await page.goto("/ru");
      await page.getByRole("main").getByRole("link", { name: title, exact: true }).tap();
      const start = page.getByRole("button", { name: "Новая игра" });
      await expect(start).toBeInViewport({ ratio: 1 });
      await start.tap();
      await expect(page.locator(".game-board")).toBeVisible();
    }
  });

  test("every Russian page is accessible in the light theme", async ({ page }) => {
    const paths = await everyPath(page, "/ru");
    await page.getByLabel("Оформление").selectOption("light");
    for (const path of paths) {
      await page.goto(path);
      await settle(page);
      await test.step(path, () => expectAccessible(page));
    }
  });
});
