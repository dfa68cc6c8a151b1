import type { Page } from "@playwright/test";
import { announcements, downloaded, expect, expectAccessible, PHONE, test } from "./fixtures";

const tiles = (page: Page) => page.getByRole("gridcell");
const tile = (page: Page, row: number, col: number) =>
  page
    .getByRole("row")
    .nth(row - 1)
    .getByRole("gridcell")
    .nth(col - 1);
const updateButton = (page: Page) => page.getByRole("button", { name: /^(Update|Обновить)$/ });
const results = (page: Page) => page.getByRole("region", { name: /Results|Результаты/ });

async function open(page: Page, address = "/solver"): Promise<void> {
  await page.goto(address);
  await expect(page.getByRole("grid")).toBeVisible();
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

async function expectCursor(page: Page, row: number, col: number): Promise<void> {
  await expect(tile(page, row, col)).toHaveAttribute("aria-selected", "true");
  await expect(page.getByRole("gridcell", { selected: true })).toHaveCount(1);
}

/** Types a guess into a row and colours it, by keyboard from the row's first tile on. */
async function enter(page: Page, row: number, guess: string, result: string): Promise<void> {
  await tile(page, row, 1).click();
  await page.keyboard.type(guess);
  for (const colour of [...result].reverse()) {
    await press(page, ...Array("xyg".indexOf(colour)).fill("Space"), "ArrowLeft");
  }
}

/** Collects the bodies that the page sends to the solver. */
async function recordQuestions(page: Page): Promise<unknown[]> {
  const sent: unknown[] = [];
  await page.route("**/api/solver", (route) => {
    sent.push(route.request().postDataJSON());
    return route.continue();
  });
  return sent;
}

test.describe("acceptance criteria", () => {
  test("1. starts with an empty 6×5 board, the cursor on its first tile and Update disabled", async ({ page }) => {
    await open(page);
    await expect(page.getByRole("row")).toHaveCount(6);
    await expect(page.getByRole("gridcell", { name: "empty" })).toHaveCount(30);
    await expectCursor(page, 1, 1);
    await expect(updateButton(page)).toBeDisabled();
    expect(await tile(page, 1, 1).boundingBox()).toMatchObject({ width: 52, height: 52 });
  });

  test("2. /ru/solver has Russian labels and Russian words", async ({ page }) => {
    await open(page, "/ru/solver");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Вордли-помощник");
    for (const letter of "СЛОВО") await page.getByRole("button", { name: letter, exact: true }).click();
    await updateButton(page).click();
    await expect(results(page)).toContainText(/Найдено слов: \d/);
    await expect(page.getByRole("list", { name: "Возможные слова" })).toContainText("актер");
  });

  test("3. a tap moves the cursor, and does nothing more on an empty tile", async ({ page }) => {
    await open(page);
    await tile(page, 3, 4).click({ clickCount: 2 });
    await expectCursor(page, 3, 4);
    await expect(tile(page, 3, 4)).toHaveAccessibleName("empty");
  });

  test("4. a letter is gray and advances the cursor, unless it replaces one or ends the row", async ({ page }) => {
    await open(page);
    await press(page, "c");
    await expect(tile(page, 1, 1)).toHaveAccessibleName("C, gray");
    await expectCursor(page, 1, 2);
    await page.keyboard.type("rane");
    await expectCursor(page, 1, 5);
    await tile(page, 1, 2).click({ clickCount: 2 });
    await press(page, "l");
    await expect(tile(page, 1, 2)).toHaveAccessibleName("L, gray");
    await expectCursor(page, 1, 2);
  });

  test("5. taps on the focused tile cycle gray, yellow, green, gray", async ({ page }) => {
    await open(page);
    await press(page, "c");
    for (const [name, colour] of [
      ["gray", "rgb(120, 124, 126)"],
      ["yellow", "rgb(201, 180, 88)"],
      ["green", "rgb(106, 170, 100)"],
      ["gray", "rgb(120, 124, 126)"],
    ] as const) {
      await tile(page, 1, 1).click();
      await expect(tile(page, 1, 1)).toHaveAccessibleName(`C, ${name}`);
      await expect(tile(page, 1, 1).locator("span")).toHaveCSS("background-color", colour);
    }
    await expect(announcements(page)).toContainText("C, green");
  });

  test("6. Backspace clears a tile and moves left, and from the first column up", async ({ page }) => {
    await open(page);
    await enter(page, 2, "crane", "xxxxx");
    await tile(page, 2, 5).click();
    await press(page, "Backspace");
    await expect(tile(page, 2, 5)).toHaveAccessibleName("empty");
    await expectCursor(page, 2, 4);
    await press(page, ...Array(4).fill("Backspace"));
    await expect(page.getByRole("gridcell", { name: "empty" })).toHaveCount(30);
    await expectCursor(page, 1, 5);
  });

  test("7. the arrow keys move within and across rows", async ({ page }) => {
    await open(page);
    await page.keyboard.type("cra");
    for (const [keys, row, col] of [
      [["ArrowUp", "ArrowRight", "ArrowRight"], 1, 5],
      [["ArrowLeft", "ArrowLeft", "ArrowDown"], 2, 3],
      [["ArrowUp"], 1, 3],
      [Array(6).fill("ArrowDown"), 6, 3],
      [["ArrowUp", "ArrowLeft"], 5, 1],
    ] as const) {
      await press(page, ...keys);
      await expectCursor(page, row, col);
    }
    await expect(tile(page, 5, 1)).toBeFocused();
  });

  test("8. Update is disabled while any row is partial", async ({ page }) => {
    await open(page);
    await page.keyboard.type("cran");
    await expect(updateButton(page)).toBeDisabled();
    await press(page, "e", "ArrowDown", "s");
    await expect(updateButton(page)).toBeDisabled();
  });

  test("9. Update is enabled once the rows are whole", async ({ page }) => {
    await open(page);
    await page.keyboard.type("crane");
    await expect(updateButton(page)).toBeEnabled();
    await press(page, "ArrowDown", "s", "Backspace");
    await expect(updateButton(page)).toBeEnabled();
  });

  test("10. Update sends the rows in order and shows the candidates", async ({ page }) => {
    await open(page);
    await enter(page, 1, "crane", "xyxxg");
    await enter(page, 2, "house", "ggxgg");
    const sent = await recordQuestions(page);
    await updateButton(page).click();
    await expect(page.getByRole("list", { name: "Possible Words" })).toHaveText("horse");
    const rows = [
      { guess: "crane", result: "xyxxg" },
      { guess: "house", result: "ggxgg" },
    ];
    expect(sent).toEqual([{ rows, likelihood: true }]);
  });

  test("11. a partial row is never sent, and an empty one is skipped", async ({ page }) => {
    const sent = await recordQuestions(page);
    await open(page);
    await enter(page, 3, "crane", "ggggx");
    await press(page, "ArrowDown", "s", "Enter");
    await expect(announcements(page)).toContainText("Finish or clear row 4");
    await press(page, "Backspace", "Enter");
    await expect(results(page)).toBeVisible();
    expect(sent).toEqual([{ rows: [{ guess: "crane", result: "ggggx" }], likelihood: true }]);
  });

  test("12. shows a suggestion, the one word left, or that nothing matches", async ({ page }) => {
    for (const [rows, text] of [
      ["crane-gggxg", /\d+ words found.*Suggested: CRA.E/],
      ["crane-ggggg", /1 word found.*The word is: CRANE/],
      ["qqqqx-ggggx", /0 words found.*No matching words/],
    ] as const) {
      await open(page, `/solver?rows=${rows}`);
      await expect(results(page)).toContainText(text);
    }
  });

  test("13. Best Letters has 15 bars, longest first, each as long as its share", async ({ page }) => {
    await open(page, "/solver?rows=crane-xyxxg");
    const letters = page.getByRole("list", { name: "Best Letters" }).getByRole("listitem");
    await expect(letters).toHaveCount(15);
    const bars = await letters.evaluateAll((items) =>
      items.map((item) => ({
        percent: Number(item.textContent?.match(/\d+/)),
        width: item.querySelector("span")?.getBoundingClientRect().width ?? 0,
      })),
    );
    expect(bars).toEqual([...bars].sort((first, second) => second.percent - first.percent));
    for (const { percent, width } of bars) expect((100 * width) / (bars[0]?.width ?? 0)).toBeCloseTo(percent, 0);
  });

  test("14. Possible Words scrolls and stops at 200", async ({ page }) => {
    await open(page, "/solver?rows=hobby-xxxxg");
    const words = page.getByRole("list", { name: "Possible Words" });
    await expect(words.getByRole("listitem")).toHaveCount(200);
    await expect(results(page)).toContainText(/…and \d+ more/);
    await words.press("ArrowDown");
    await expect.poll(() => words.evaluate((list) => list.scrollTop)).toBeGreaterThan(0);
  });

  test("15. the language switch goes between /solver and /ru/solver", async ({ page, baseURL }) => {
    await open(page);
    await page.locator(".language-menu summary").click();
    await page.getByRole("link", { name: "Русский" }).click();
    await expect(page).toHaveURL(`${baseURL}/ru/solver`);
    await page.locator(".language-menu summary").click();
    await page.getByRole("link", { name: "English" }).click();
    await expect(page).toHaveURL(`${baseURL}/solver`);
  });

  test("16. “← Game” returns to the home page of the language", async ({ page, baseURL }) => {
    await open(page);
    await page.getByRole("link", { name: "← Game" }).click();
    await expect(page).toHaveURL(`${baseURL}/`);
    await open(page, "/ru/solver");
    await page.getByRole("link", { name: "← Игра" }).click();
    await expect(page).toHaveURL(/\/ru\/?$/);
  });

  test("17. Update spins and cannot be pressed again while the request is out", async ({ page }) => {
    const held: (() => Promise<void>)[] = [];
    await page.route("**/api/solver", (route) => void held.push(() => route.continue()));
    await open(page);
    await enter(page, 1, "crane", "ggggx");
    await press(page, "Enter", "Enter");
    await expect(updateButton(page).locator(".spinner")).toBeVisible();
    await expect(updateButton(page)).toBeDisabled();
    await expect.poll(() => held.length).toBe(1);
    await held[0]?.();
    await expect(results(page)).toBeVisible();
    await expect(updateButton(page)).toBeEnabled();
    expect(held).toHaveLength(1);
  });

  test.describe(() => {
    test.use(PHONE);

    test("18. works by touch at 320 px, even with seven Russian letters", async ({ page }) => {
      await open(page, "/ru/solver");
      await expect(page.getByRole("button", { name: "Ввод" })).toBeInViewport({ ratio: 1 });
      await page.getByRole("radio", { name: "7" }).check();
      await expect(tiles(page)).toHaveCount(42);
      await expectAccessible(page);
      for (const letter of "КАРТИНА") await page.getByRole("button", { name: letter, exact: true }).tap();
      for (const col of [7, 7, 1, 1, 1]) await tile(page, 1, col).tap();
      await updateButton(page).tap();
      await expect(results(page).getByRole("heading", { level: 2 })).toBeInViewport();
      await expectAccessible(page);
    });
  });
});

test("offers an opener, then a proven best play, and puts either on the board", async ({ page }) => {
  await open(page);
  const opener = page.getByText("A good opener").getByRole("button");
  const word = await opener.innerText();
  await expectAccessible(page);
  await opener.click();
  await expect(page.getByRole("row").first()).toHaveText(word);

  await open(page, "/solver?rows=crane-gggxg");
  await expect(results(page)).toContainText(/Best play: [A-Z]{5}[\d.]+ guesses to go on average.*Proven optimal/);
  await page.getByText("Suggested").getByRole("button").click();
  await expect(tile(page, 2, 1)).toHaveAccessibleName("C, green");
  await expect(tile(page, 2, 4)).toHaveAccessibleName(/gray/);
  await expect(results(page)).toContainText("The board has changed");
});

test("shows chances and rarer words, and names the word only when the others are ruled out", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await open(page, "/solver?rows=slate-xxyxx,corny-gxxxg,cabby-ggxxg");
  await expect(page.getByRole("list", { name: "Likeliest Words" })).toContainText(/^CAMPY[\d.]+%CADDY[\d.]+%/);
  await expect(results(page)).not.toContainText("The word is");
  const rarer = await page.getByRole("list", { name: "Rarer Words" }).getByRole("listitem").allTextContents();

  await page.getByText("Rule out words").press("Enter");
  const pasted = `3 Jan #198 CÁMPY; ${rarer.filter((word) => word !== "caddy").join(",")}\nplanet книга`;
  await page.getByLabel("Words that cannot be the answer").fill(pasted);
  await expect(results(page)).toContainText("Press Update");
  await expectAccessible(page);
  await page.reload();
  await expect(results(page)).toContainText("The word is: CADDY");
  await expect(page.getByText(/^\d+ words? ruled out$/)).toHaveText(new RegExp(`^${rarer.length} `));

  await page.goto("/me");
  expect(JSON.parse(String(await downloaded(page, "Download everything"))).ruledOutInSolver).toEqual({ en: pasted });
});

test("gives the chance of a last row, and no advice after it", async ({ page }) => {
  const misses = [..."lmnrs"].map((letter) => `${letter}ight-xgggg`).join(",");
  await open(page, `/solver?rows=${misses}`);
  await expect(results(page)).toContainText(/Best play: .IGHTThis is the last row. Chance of winning: [\d.]+%/);
  await open(page, `/solver?rows=${misses},fight-xgggg`);
  await expect(results(page)).toContainText("No row is left");
  await expect(results(page).getByRole("button")).toHaveCount(0);
});

test("in hard mode the best play keeps the greens", async ({ page }) => {
  const best = page.getByText("Best play:").getByRole("button");
  await open(page, "/solver?rows=light-xgggg");
  await expect(best).not.toHaveText(/IGHT$/);
  await page.getByLabel("Hard mode").check();
  await updateButton(page).click();
  await expect(best).toHaveText(/IGHT$/);
});

test("marks the rows that contradict each other, wherever they are on the board", async ({ page }) => {
  await open(page);
  await enter(page, 1, "crane", "gxxxx");
  await enter(page, 2, "fuzzy", "xxxxx");
  await enter(page, 4, "moist", "gxxxx");
  await press(page, "Enter");
  await expect(results(page)).toContainText("Rows 1 and 4 contradict each other");
  await expect(page.getByRole("row").filter({ has: page.locator("[aria-invalid]") })).toHaveText(["CRANE", "MOIST"]);
  await expectAccessible(page);
});

test("takes letters from any layout, and none from a shortcut", async ({ page }) => {
  await open(page, "/ru/solver");
  await page.keyboard.type("ckj");
  await press(page, "Control+a", "Alt+b", "Meta+c");
  await expect(page.getByRole("row").first()).toHaveText("СЛО");
  await press(page, "Backspace");
  await expect(page.getByRole("row").first()).toHaveText("СЛ");
});

test("an answered board survives a reload, and a cleared one stays clear", async ({ page }) => {
  await open(page);
  await enter(page, 1, "crane", "gggxg");
  await press(page, "Enter");
  await expect(page).toHaveURL("/solver?rows=crane-gggxg");
  await page.reload();
  await expect(results(page)).toContainText("Best play");
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(page).toHaveURL("/solver");
});

test("keeps the board through a failure, and retries", async ({ page }) => {
  await page.route("**/api/solver", (route) => route.fulfill({ status: 500 }), { times: 1 });
  await open(page, "/solver?rows=crane-ggggg");
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(results(page)).toContainText("The word is: CRANE");
});

test("Retry sends the board as it stands by then", async ({ page }) => {
  await page.route("**/api/solver", (route) => route.fulfill({ status: 500 }), { times: 1 });
  await open(page, "/solver?rows=crane-xyxxg");
  await expect(page.getByRole("button", { name: "Retry" })).toBeVisible();
  await enter(page, 2, "horse", "ggggg");
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(results(page)).toContainText("HORSE");
});

test("Clear takes a failure away with the board", async ({ page }) => {
  await page.route("**/api/solver", (route) => route.fulfill({ status: 500 }));
  await open(page, "/solver?rows=crane-ggggg");
  await expect(page.getByRole("button", { name: "Retry" })).toBeVisible();
  await page.getByRole("button", { name: "Clear" }).click();
  await expect(page.getByRole("button", { name: "Retry" })).toBeHidden();
});

test("what was typed since the last Update survives a reload, but not a link to other rows", async ({ page }) => {
  await open(page, "/solver?rows=crane-gggxg");
  await expect(results(page)).toBeVisible();
  await page.keyboard.type("cra");
  await tile(page, 2, 1).click({ clickCount: 2 });
  await page.getByLabel("Hard mode").check();
  await page.reload();
  await expect(page.getByRole("row").nth(1)).toHaveText("CRA");
  await expect(tile(page, 2, 1)).toHaveAccessibleName("C, yellow");
  await expect(page.getByLabel("Hard mode")).toBeChecked();
  await open(page, "/solver?rows=moist-ggggg");
  await expect(page.getByRole("grid")).toHaveText("MOIST");
});

test("typing on after a full row begins the next, and a tapped tile is still replaced", async ({ page }) => {
  await open(page);
  await page.keyboard.type("cranemoist");
  await tile(page, 2, 5).click();
  await press(page, "y");
  await expect(page.getByRole("row")).toHaveText(["CRANE", "MOISY", "", "", "", ""]);
});

test("Enter updates after Hard mode is ticked", async ({ page }) => {
  await open(page);
  await enter(page, 1, "crane", "gggxg");
  await page.getByLabel("Hard mode").check();
  await press(page, "Enter");
  await expect(page).toHaveURL("/solver?rows=crane-gggxg&hard=1");
});
