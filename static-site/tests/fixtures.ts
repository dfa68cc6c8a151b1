import { readFileSync } from "node:fs";
import { type BrowserContext, test as base, expect, type Locator, type Page } from "@playwright/test";
import type Axe from "axe-core";

declare const axe: typeof Axe;
const AXE_SOURCE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");
const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

export { expect };

/** For `test.use`: the narrowest screen we support, with touch. */
export const PHONE = { viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** Script errors, content-security-policy violations and requests to other hosts. Any of them fails the test. */
  faults: string[];
  /** Opens a page in a browser context of its own, which makes it another player. */
  newPlayer: () => Promise<Page>;
}

export const test = base.extend<Fixtures>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      watch(context, baseURL, faults);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
  newPlayer: async ({ browser, baseURL, faults }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async () => {
      const context = await browser.newContext();
      contexts.push(context);
      watch(context, baseURL, faults);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

function watch(context: BrowserContext, baseURL: string | undefined, faults: string[]): void {
  context.on("weberror", (event) => faults.push(event.error().stack ?? event.error().message));
  // Chromium reports policy violations as console errors. It also logs each 4xx reply, which is no fault of the page.
  context.on("console", (message) => {
    if (message.type() === "error" && !message.text().startsWith("Failed to load resource")) {
      faults.push(message.text());
    }
  });
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith("http") && url.hostname !== new URL(baseURL ?? "").hostname) {
      faults.push(`Request to a third party: ${url}`);
    }
  });
}

/** Fails on any WCAG 2.2 AA violation in the page as it stands, and on a page that scrolls sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  // Loading axe can cost more than running it, so a document gets it once.
  if (await page.evaluate(() => typeof axe === "undefined")) await page.evaluate(AXE_SOURCE);
  const violations = await page.evaluate(
    async (runOnly) => (await axe.run({ runOnly, resultTypes: ["violations"] })).violations,
    WCAG_22_AA,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
  const overflow = await page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
  expect(overflow, "pixels of sideways scroll").toBe(0);
}

/** What screen readers were last told. */
export function announcements(page: Page) {
  return page.locator("#announcer");
}

/** Gives up the game on the page, in English. */
export async function giveUp(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Give up" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
}

/** Where an element is on the screen, to compare before and after something that must not move it. */
export function placeOf(element: Locator) {
  return element.evaluate((found) => {
    const { x, y } = found.getBoundingClientRect();
    return { x, y };
  });
}

/** Presses New Game, and gives the game as the server sent it. */
export async function startGame<Game>(page: Page, button = "New Game"): Promise<Game> {
  const reply = page.waitForResponse(/\/api\/(game\/new|challenges\/\w+\/join)$/);
  await page.getByRole("button", { name: button }).click();
  const game = await (await reply).json();
  await expect(page.locator(".game-board")).toBeVisible();
  return game;
}

/** Presses a button, and gives the file that it downloads. */
export async function downloaded(page: Page, button: string): Promise<Buffer> {
  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: button, exact: true }).click();
  return readFileSync(await (await download).path());
}
