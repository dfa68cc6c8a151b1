import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import type { Schemas } from "../src/api";
import { downloaded, expect, expectAccessible, giveUp, PHONE, startGame, test } from "./fixtures";
import { cellAt, solve } from "./wordsearch";

type WordSearch = Schemas["WordSearchState"];

async function setChallenge(teacher: Page, game: string): Promise<string> {
  await teacher.getByRole("radio", { name: game }).check();
  await teacher.getByRole("button", { name: "Create the link" }).click();
  return teacher.getByLabel("Link", { exact: true }).inputValue();
}

async function join<Game>(pupil: Page, link: string, name: string): Promise<Game> {
  await pupil.goto(link);
  await pupil.getByLabel("Your name").fill(name);
  const reply = pupil.waitForResponse("**/join");
  await pupil.getByRole("button", { name: "Start" }).click();
  const game = await (await reply).json();
  await expect(pupil.locator(".game-board")).toBeVisible();
  return game;
}

const leaders = (page: Page) => page.getByRole("table", { name: "Top five" }).getByRole("rowheader");

test("a teacher sets a challenge, and two pupils play it and appear in the results", async ({ page, newPlayer }) => {
  await page.goto("/challenges");
  await page.getByLabel("Words", { exact: true }).fill("3");
  await page.getByLabel("Title").fill("Friday <b>test</b>");
  await expectAccessible(page);
  const link = await setChallenge(page, "Word Search");
  await expect(page.getByRole("heading", { name: "Friday <b>test</b>" })).toBeFocused();
  await expect(page.getByText("Nobody has joined yet")).toBeVisible();

  const ada = await newPlayer();
  const game = await join<WordSearch>(ada, link, "<i>Ada</i>");
  for (const { first, last } of solve(game)) await cellAt(ada, first).dragTo(cellAt(ada, last));
  await expect(leaders(ada)).toHaveText(["<i>Ada</i> (you)"]);
  await expectAccessible(ada);

  const bob = await newPlayer();
  expect((await join<WordSearch>(bob, link, "=Bob")).grid).toEqual(game.grid);
  await expect(bob.locator(".challenge-banner summary")).toContainText("1. <i>Ada</i> 3");
  await giveUp(bob);
  await expect(leaders(bob)).toHaveText(["<i>Ada</i>", "=Bob (you)"]);
  await bob.goto(link);
  await expect(bob.getByRole("button", { name: "Play Again" })).toBeVisible();

  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveText(["<i>Ada</i>Finished", "=BobGave up"]);
  await page.getByText("Words most often missed").click();
  await expect(page.getByText("1 of 2")).toHaveCount(3);
  await expectAccessible(page);

  expect(String(await downloaded(page, "Download CSV"))).toContain(`"'=Bob","gave_up",0`);

  await page.getByRole("button", { name: "Remove =Bob" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByRole("rowheader")).toHaveCount(1);
});

test("every game can be set and joined", async ({ page, newPlayer }) => {
  const pupil = await newPlayer();
  for (const game of ["Crossword", "Wordle", "Vocab Hangman", "Wrdler"]) {
    await page.goto("/challenges");
    await join(pupil, await setChallenge(page, game), "Ada");
    await expect(pupil.getByRole("heading", { level: 1 })).toHaveText(game);
    await giveUp(pupil);
    await expect(leaders(pupil)).toHaveText(["Ada (you)"]);
    const practice = pupil.getByRole("group", { name: "Practise these words" }).getByRole("button");
    await expect(practice).toHaveCount(game === "Wordle" || game === "Wrdler" ? 1 : 5);
  }
});

test("a saved list is set whole", async ({ page, request, newPlayer }) => {
  const terms = "photosynthesis nucleus ribosome vacuole membrane enzyme protein tissue organ cell gene virus".split(
    " ",
  );
  const { token } = await (await request.post("/api/players")).json();
  const saved = await request.post("/api/lists", {
    headers: { Authorization: `Bearer ${token}` },
    data: { name: "Biology", entries: terms.map((term) => ({ term })) },
  });
  await page.goto(`/me#code=${token}`);
  await page.getByRole("button", { name: "Use this code" }).click();
  await expect(page.getByRole("button", { name: "Show my code" })).toBeVisible();

  await page.goto(`/challenges?list=${(await saved.json()).id}`);
  await expect(page.getByLabel("Words", { exact: true })).toHaveValue("12");
  await page.getByLabel("Words", { exact: true }).fill("5");
  await expect(page.getByText("5 of this list’s 12 words")).toBeVisible();
  await page.getByLabel("Board size").fill("10");
  await expect(page.getByText("Too long for this board: photosynthesis.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Words", { exact: true })).toHaveValue("12");
  const { words } = await join<WordSearch>(await newPlayer(), await setChallenge(page, "Word Search"), "Ada");
  expect(words.map(({ display }) => display).sort()).toEqual(terms.sort());
});

test("results stay on the page while the network is away", async ({ page, context, newPlayer }) => {
  await page.clock.install();
  await page.goto("/challenges");
  await join(await newPlayer(), await setChallenge(page, "Wordle"), "Ada");
  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveText("AdaPlaying");

  await context.setOffline(true);
  await page.clock.runFor(10_000);
  await expect(page.getByText("may be out of date")).toBeVisible();
  await expect(page.getByRole("rowheader")).toHaveText("AdaPlaying");

  await context.setOffline(false);
  await page.clock.runFor(10_000);
  await expect(page.getByText("may be out of date")).toBeHidden();
});

test("a challenge is closed, then deleted", async ({ page, newPlayer }) => {
  await page.goto("/challenges");
  const link = await setChallenge(page, "Wrdler");
  await page.getByRole("button", { name: "Close to new players" }).click();
  await expect(page.getByRole("button", { name: "Reopen" })).toBeVisible();
  const late = await newPlayer();
  await late.goto(link);
  await expect(late.getByText("This challenge is closed to new players.")).toBeVisible();

  await page.getByRole("button", { name: "Delete" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No challenges yet")).toBeVisible();
  await late.reload();
  await expect(late.getByRole("alert")).toContainText("There is no such challenge");
});

test("the snippet plays in another site's page", async ({ page }) => {
  await page.goto("/challenges");
  await setChallenge(page, "Word Search");
  await page.getByText("Put it in your own page").click();
  const snippet = await page.getByLabel("HTML snippet", { exact: true }).inputValue();
  const school = createServer((_, reply) => reply.setHeader("Content-Type", "text/html").end(snippet));
  await new Promise<void>((listening) => school.listen(0, "127.0.0.1", listening));
  try {
    await page.goto(`http://127.0.0.1:${(school.address() as AddressInfo).port}`);
    const frame = page.frameLocator("iframe");
    await frame.getByLabel("Your name").fill("Ada");
    await frame.getByRole("button", { name: "Start" }).click();
    await expect(frame.locator(".game-board")).toBeVisible();
    await expect(frame.locator(".site-header")).toHaveCount(0);
  } finally {
    school.close();
  }
});

test("Wrdler offers its link only once asked to", async ({ page }) => {
  await page.goto("/wrdler");
  await startGame(page);
  await giveUp(page);
  await page
    .getByRole("dialog", { name: /game over/i })
    .getByRole("button", { name: "Close" })
    .click();
  await expect(page.getByRole("button", { name: "Challenge friends" })).toHaveCount(0);
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Show Challenge Share Links").check();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Challenge friends" })).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finished game is shared by link and QR code", async ({ page, newPlayer }) => {
    await page.goto("/game");
    const game = await startGame<WordSearch>(page);
    await giveUp(page);
    await page.getByRole("button", { name: "Challenge friends" }).tap();
    await page.getByLabel("Your name").fill("sh1t");
    await page.getByRole("button", { name: "Get the link" }).tap();
    await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Choose another");
    await page.getByLabel("Your name").fill("Ada");
    await page.getByRole("button", { name: "Get the link" }).tap();
    await expect(page.getByRole("img", { name: "QR code" }).locator("path")).toHaveAttribute("d", /^M3 3h/);
    await expectAccessible(page);

    const friend = await newPlayer();
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    expect((await join<WordSearch>(friend, link, "Bob")).grid).toEqual(game.grid);
    await friend.locator(".challenge-banner summary").press("Enter");
    await expect(leaders(friend)).toHaveText(["Ada"]);
  });

  test("today's puzzle is reached from the home page, in Russian, and ticked off", async ({ page }) => {
    await page.goto("/ru");
    await page.getByRole("link", { name: "Задачи дня: Поиск слов" }).tap();
    await expect(page.getByRole("heading", { name: /^Задача дня, \d/ })).toBeVisible();
    await expectAccessible(page);
    // No name is typed, so the puzzle is two taps from the home page.
    await page.getByRole("button", { name: "Начать" }).tap();
    await page.getByRole("button", { name: "Сдаться" }).tap();
    await page.getByRole("dialog").getByRole("button", { name: "Сдаться" }).tap();
    await expect(page.getByText(/^Место: \d+ из \d+/)).toBeVisible();

    await page.goto("/ru");
    await expect(page.getByRole("link", { name: "Задачи дня: Поиск слов, сыграно" })).toBeVisible();
  });
});
