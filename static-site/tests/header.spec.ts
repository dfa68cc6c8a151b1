import { LANGUAGE_TAGS, LANGUAGES } from "../src/i18n/languages";
import { expect, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 640 } });

test("a phone's header leaves no link alone on a row, in any language", async ({ page }) => {
  for (const tag of LANGUAGE_TAGS) {
    await page.goto(LANGUAGES[tag].pathPrefix || "/");
    const links = page.locator(".site-header nav a");
    await expect(links.first()).toBeVisible();
    const middles = await links.evaluateAll((all) =>
      all.map((link) => link.getBoundingClientRect()).map(({ top, bottom }) => (top + bottom) / 2),
    );
    const alone = middles.filter((one) => middles.filter((other) => Math.abs(one - other) < 2).length === 1);
    expect(alone, tag).toEqual([]);
  }
});
