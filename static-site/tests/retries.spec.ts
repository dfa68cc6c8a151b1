import { pauseBeforeRetry } from "../src/api/retrySchedule";
import { expect, test } from "./fixtures";

const GATEWAY_REFUSAL = { status: 429, json: { message: "Too Many Requests" } };

test("a pause is random up to a doubling ceiling, after what the server asked for", () => {
  const pause = (status: number, chance: number, more = {}) =>
    pauseBeforeRetry({ status, retryAfterMs: 0, retries: 0, elapsedMs: 0, ...more }, () => chance);
  expect([0, 1, 2, 3, 9].map((retries) => pause(429, 0.5, { retries }))).toEqual([500, 1000, 2000, 4000, 4000]);
  expect(pause(429, 0, { retries: 9 })).toBe(0);
  expect(pause(503, 0.5, { retryAfterMs: 20_000 })).toBe(20_500);
  expect(pause(429, 0.5, { retryAfterMs: 45_000 })).toBeUndefined();
  expect([29_000, 30_000].map((elapsedMs) => pause(503, 0.5, { elapsedMs }))).toEqual([500, undefined]);
  for (const status of [0, 502, 504]) {
    expect([2, 3].map((retries) => pause(status, 0.5, { retries }))).toEqual([2000, undefined]);
  }
  expect([400, 500].map((status) => pause(status, 0.5))).toEqual([undefined, undefined]);
});

test("the gateway's own 429 is waited out, and is called busy when it lasts", async ({ page }) => {
  await page.clock.install();
  await page.addInitScript("Math.random = () => 0");
  await page.route("**/api/game/new", (route) => route.fulfill(GATEWAY_REFUSAL), { times: 6 });
  await page.goto("/wordle");
  await page.getByRole("button", { name: "New Game" }).click();
  await expect(page.locator(".game-board")).toBeVisible();

  await page.route("**/hint", async (route) => {
    await page.clock.fastForward(16_000);
    await route.fulfill(GATEWAY_REFUSAL);
  });
  await page.getByRole("button", { name: /^Hint/ }).click();
  await expect(page.getByRole("alert")).toContainText("The server is busy.");
});
