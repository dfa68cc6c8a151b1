import type { Page } from "@playwright/test";
import type { Schemas } from "../src/api";
import { downloaded, expect, expectAccessible, PHONE, startGame, test } from "./fixtures";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const played = (page: Page, row: number) => page.getByLabel(`Played as, row ${row}`);

async function paste(page: Page, text: string) {
  await page.goto("/make");
  await page.getByLabel("Your words or text").fill(text);
  await button(page, "Use these words").click();
}

test.use(PHONE);

test("a language is proposed and confirmed, and each answer is shown, changed and saved", async ({ page }) => {
  await paste(page, "der Hund, -e\tdog\ndie Katze, -n\tcat\nMaße\tmeasures\ndie Masse\tcrowd");
  await expect(played(page, 1)).toHaveValue("der Hund");
  await button(page, "Yes, German").click();
  await expect(page.getByLabel("Language of the words")).toHaveValue("de");
  await expect(played(page, 1)).toHaveValue("Hund");
  await expect(page.getByText("appear once: die Masse = Maße")).toBeVisible();
  await expect(page.getByLabel("Word 4", { exact: true })).toHaveAccessibleDescription(/same letters as “Maße”/);
  await expectAccessible(page);

  await played(page, 2).fill("Katzen");
  await page.getByLabel("List name").fill("Tiere");
  await button(page, "Save").click();
  await expect(button(page, "Saved")).toBeVisible();
  await button(page, "New list").click();
  await page.getByRole("button", { name: /^Tiere/ }).click();
  await expect(page.locator(".make-sheet:not([aria-busy=true]) svg")).toBeVisible();
  await page.getByLabel("Keep articles").check();
  await expect(played(page, 1)).toHaveValue("der Hund");
  await page.getByLabel("Edit what is played").check();
  await expect(played(page, 3)).toHaveValue("Maße");

  await button(page, "Word Search").click();
  const game = await startGame<Schemas["WordSearchState"]>(page);
  expect(game.words.map(({ text }) => text).sort()).toEqual(["DERHUND", "DIEMASSE", "KATZEN", "MASSE"]);
});

test("a downloaded list names its language, whichever language the page is in", async ({ page }) => {
  await paste(page, "Deutsch\tEnglish\nHund\tdog\nKatze\tcat\nMaus\tmouse");
  await button(page, "Yes, German").click();

  for (const [path, download] of [
    ["/make", "Download CSV"],
    ["/es/make", "Descargar CSV"],
    ["/ru/make", "Скачать CSV"],
  ] as const) {
    await page.goto(path);
    const data = { fileName: "a.csv", contentBase64: (await downloaded(page, download)).toString("base64") };
    const reread = await (await page.request.post("/api/lists/parse", { data })).json();
    expect(reread).toMatchObject({ language: "de", total: 3 });
  }
});

test("a crossword asks for the accent and offers its key, and hangman knows the Turkish i", async ({ page }) => {
  await paste(page, "el año\tyear");
  await button(page, "Yes, Spanish").click();
  await button(page, "Crossword").click();
  await startGame(page);
  await page.locator(".crossword-grid [data-autofocus]").focus();
  await page.keyboard.type("ano");
  await expect(page.getByText(/check the accent/i).first()).toBeVisible();
  await expectAccessible(page);
  await page.locator(".crossword-grid input").nth(1).click();
  await button(page, "Ñ").click();
  await expect(page.getByText("Crossword solved!").first()).toBeVisible();

  await page.goto("/make");
  await button(page, "New list").click();
  await page.getByLabel("Your words or text").fill("kişilik\tone\nilişki\ttwo\niyilik\tthree");
  await button(page, "Use these words").click();
  await button(page, "Yes, Turkish").click();
  await page
    .locator(".make-games")
    .getByRole("button", { name: /Hangman/ })
    .click();
  await page.locator("button[type=submit]").click();
  await expect(button(page, "Ğ")).toBeVisible();
  await page.keyboard.press("i");
  await expect(button(page, "İ, correct")).toBeVisible();
  await expect(button(page, "I")).toBeVisible();
  await expectAccessible(page);
});

test("a Hebrew grid is drawn, dragged and walked from the right", async ({ page }) => {
  await paste(page, "שלום\tpeace\nלחם\tbread\nמים\twater");
  await button(page, "Yes, Hebrew").click();
  await button(page, "Word Search").click();
  const { grid } = await startGame<Schemas["WordSearchState"]>(page);
  const cell = (row: number, col: number) => page.getByRole("row").nth(row).getByRole("gridcell").nth(col);
  const centre = async (row: number, col: number) => {
    const box = await cell(row, col).boundingBox();
    return box ? ([box.x + box.width / 2, box.y + box.height / 2] as const) : ([0, 0] as const);
  };
  expect((await centre(0, 0))[0]).toBeGreaterThan((await centre(0, 1))[0]);

  const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ down, across })));
  const [place] = grid
    .flatMap((letters, row) => letters.flatMap((_, col) => steps.map((step) => ({ row, col, ...step }))))
    .filter(({ row, col, down, across }) =>
      [..."לחם"].every((letter, n) => grid[row + n * down]?.[col + n * across] === letter),
    );
  if (!place) throw new Error("The grid lacks its word");
  await page.mouse.move(...(await centre(place.row, place.col)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(place.row + 2 * place.down, place.col + 2 * place.across)));
  await page.mouse.up();
  await expect(page.getByText("1 of 3 found")).toBeVisible();
  await cell(0, 0).press("ArrowLeft");
  await expect(cell(0, 1)).toBeFocused();

  await page.goto("/make");
  await button(page, "Crossword").click();
  await startGame(page);
  await expect(page.locator(".crossword-grid table")).toHaveCSS("direction", "rtl");
  await expect(button(page, "ש")).toBeVisible();
  await expectAccessible(page);
});
