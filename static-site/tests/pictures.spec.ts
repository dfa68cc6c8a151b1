import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test } from "./fixtures";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true }).click();

/** A headless browser has no voices, so these stand in for the device's and note what is said. */
function installVoices(): void {
  const said: string[] = [];
  const voices = [
    { lang: "en-GB", localService: true, voiceURI: "here" },
    { lang: "ru-RU", localService: false, voiceURI: "remote" },
  ];
  const speak = ({ text, lang }: SpeechSynthesisUtterance) => said.push(`${lang} ${text}`);
  Object.defineProperty(window, "speechSynthesis", { value: { getVoices: () => voices, speak, cancel() {} } });
  Object.assign(window, { said });
  Object.defineProperty(SpeechSynthesisUtterance.prototype, "voice", { set() {} });
}

test.use(PHONE);

test("a list gets pictures, which stand as its clues, and is then dictated", async ({ page }) => {
  await page.addInitScript(installVoices);
  await page.goto("/make");
  await page.getByLabel("Your words or text").fill("cat\nhat\ntaco\nwhatnot");
  await page.getByLabel("Your words or text").locator("xpath=ancestor::form").locator("[type=submit]").click();
  await press(page, "Add pictures");
  await expect(page.getByRole("dialog").getByRole("img")).toHaveCount(3);
  await press(page, "whatnot");
  const ownPicture = page.getByLabel("Add a picture of your own");
  await ownPicture.setInputFiles({ name: "a.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await expect(page.getByRole("alert")).toContainText("no picture");
  await expectAccessible(page);
  await ownPicture.setInputFiles("static-site/public/icon-512.png");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await press(page, "Use these pictures");
  await expect(page.locator(".make-table img")).toHaveCount(4);

  await press(page, "Word Search");
  await press(page, "New Game");
  const words = page.locator(".wordsearch-words ul");
  await expect(words.getByRole("img")).toHaveCount(4);
  expect(await words.innerHTML()).not.toMatch(/cat|hat|taco/i);
  await press(page, "Speech");
  await expect(page.getByRole("button", { name: "Read aloud" })).toBeVisible();
  await page.getByRole("textbox").fill("taco");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.evaluate("said")).toEqual(["en-GB taco"]);
  await expectAccessible(page);

  await page.goto("/recall");
  await page.getByLabel("What I hear").check();
  await press(page, "New Game");
  await press(page, "Hear it again");
  const [spoken = ""] = await page.evaluate<string[]>("said");
  await page.getByLabel("Your answer").fill(spoken.replace("en-GB ", ""));
  await page.keyboard.press("Enter");
  await expect(page.locator(".recall-verdict")).toContainText("Right");

  await page.goto("/ru/recall");
  await expect(page.getByText("Диктанта нет")).toBeVisible();
});
