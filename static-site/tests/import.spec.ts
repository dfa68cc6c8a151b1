import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const cell = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function upload(page: Page, name: string, buffer: Buffer) {
  await page.goto("/make");
  await page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a misread file is put right by its encoding, header and columns", async ({ page }) => {
    // Turkish as Windows saves it: ı is the byte of ý, ş that of þ, and ğ that of ð.
    const text = "Thing;Where;Ours\ndoor;house;kapý\nlight;house;ýþýk\ntree;garden;aðaç";
    await upload(page, "ders.csv", Buffer.from(text, "latin1"));
    await expect(page.getByText("Guessed that the file’s encoding")).toBeVisible();

    await page.getByRole("radio", { name: /ışık.* windows-1254/ }).check();
    await page.getByLabel("Separator").selectOption("semicolon");
    await page.getByLabel("The first row names the columns").check();
    await expect(page.getByRole("columnheader", { name: /Ours/ })).toBeVisible();
    await page.getByLabel("Clues are in").selectOption({ label: "Where (house)" });
    await expect(cell(page, "Clue 1")).toHaveValue("house");
    await page.getByLabel("Clues are in").selectOption({ label: "Ours (kapı)" });
    await expect(cell(page, "Clue 2")).toHaveValue("ışık");
    await expectAccessible(page);

    await cell(page, "Clue 1").fill("my own clue");
    await button(page, "Swap words and clues").click();
    await expect(cell(page, "Word 4")).toHaveValue("ağaç");
    await expect(cell(page, "Clue 4")).toHaveValue("tree");
    await expect(cell(page, "Clue 1")).toHaveValue("my own clue");
    await expect(cell(page, "Word 5")).toHaveCount(0);
  });

  test("a doubtful split is named, and put right by typing the separator", async ({ page }) => {
    await upload(page, "tiere.txt", Buffer.from("owl. Eule\nsea lion. Seelöwe\nfox. Fuchs"));
    await expect(page.getByText("such as “owl. Eule”, may be split in the wrong place")).toBeVisible();

    const typed = page.getByLabel("Or type what stands between word and clue");
    await typed.fill(".");
    await typed.press("Enter");
    await expect(cell(page, "Word 2")).toHaveValue("sea lion");
    await expect(cell(page, "Clue 2")).toHaveValue("Seelöwe");
    await expect(typed).toBeFocused();
    await expect(page.getByText("may be split in the wrong place")).toBeHidden();
    await expectAccessible(page);

    await page.getByLabel("Separator").selectOption("none");
    await expect(cell(page, "Word 1")).toHaveValue("owl. Eule");
    await expect(typed).toHaveValue("");
  });
});

test("a file of over 500 entries is cut to a range, or saved as several lists", async ({ page }) => {
  const lines = Array.from(
    { length: 520 },
    (_, at) => `word${at + 1}\t${at === 6 ? "long ".repeat(120) : "a meaning"}`,
  );
  await upload(page, "big.tsv", Buffer.from(lines.join("\n")));
  await expect(page.getByText("There are 520 words")).toBeVisible();

  await page.getByLabel("From number").fill("511");
  await page.getByLabel("To number").fill("513");
  await button(page, "Use this range").click();
  await expect(cell(page, "Word 1")).toHaveValue("word511");
  await expect(cell(page, "Word 4")).toHaveCount(0);

  await page.getByLabel("Words in each list").selectOption("250");
  await button(page, "Save all as 3 lists").click();
  await expect(page.getByText(/Saved 3 lists.*too long: word7$/)).toBeVisible();
  await expect(page.getByRole("button", { name: /^big 1–250 249 words/ })).toBeVisible();
  await expect(page.getByRole("button", { name: /^big 501–520 20 words/ })).toBeVisible();
});
