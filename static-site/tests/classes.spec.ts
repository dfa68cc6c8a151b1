import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { FrameLocator, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import type { Schemas } from "../src/api";
import { downloaded, expect, expectAccessible, PHONE, test } from "./fixtures";
import { solve } from "./wordsearch";

type Game = Schemas["WordSearchState"];

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const confirm = (page: Page, name: string) =>
  page.getByRole("dialog").last().getByRole("button", { name, exact: true }).click();

async function joined(page: Page, start: () => Promise<unknown>): Promise<Game> {
  const reply = page.waitForResponse("**/join");
  await start();
  return (await reply).json();
}

async function find(board: Page | FrameLocator, game: Game, from: number, to: number): Promise<void> {
  const cell = ({ row, col }: Schemas["Cell"]) =>
    board.locator(`.game-board tr:nth-child(${row + 1}) td:nth-child(${col + 1})`);
  for (const [index, { first, last }] of solve(game).slice(from, to).entries()) {
    await cell(first).dragTo(cell(last));
    await expect(board.locator(".wordsearch-words s")).toHaveCount(from + index + 1);
  }
}

async function signIn(pupil: Page, code = ""): Promise<void> {
  await pupil.getByLabel("Code", { exact: true }).fill(code.toLowerCase());
  await pupil.keyboard.press("Enter");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a term: a roster, two assignments, three pupils and their marks", async ({ page, newPlayer }) => {
    await page.goto("/classes");
    await page.getByLabel("Class name").fill("4B");
    await page.getByLabel("Pupils").fill("1. Ada Lovelace, s1\nBen\t22\n\nCleo");
    await expectAccessible(page);
    await press(page, "Make the class");
    await press(page, "Code cards");
    const [adaCode, benCode] = await page.getByRole("dialog").locator("code").allTextContents();
    await expectAccessible(page);
    const gradebook = page.url();

    await page.goto("/make");
    await page.getByLabel("Your words or text").fill("otter\nbadger\nheron\nstoat");
    await page.getByLabel("Your words or text").locator("xpath=ancestor::form").locator("[type=submit]").click();
    await page.getByLabel("List name").fill("Week 1");
    await press(page, "Link for a class");
    await press(page, "Set the assignment");
    const link = await page.getByLabel("Link", { exact: true }).inputValue();
    await page.goto(gradebook);
    await page.getByRole("link", { name: "Set an assignment" }).click();
    await page.getByLabel("Title").fill("Week 2");
    await page.getByLabel("Due", { exact: true }).fill("2020-01-01T09:00");
    await press(page, "Set the assignment");
    await expect(page.getByRole("heading", { name: "Week 2" })).toBeVisible();

    const atSchool = await newPlayer();
    await atSchool.goto(link);
    await signIn(atSchool, adaCode);
    const game = await joined(atSchool, () => press(atSchool, "Start"));
    await find(atSchool, game, 0, 1);

    const atHome = await newPlayer();
    await atHome.goto(`/join#code=${adaCode}`);
    await expect(atHome.getByRole("region", { name: "To do" }).getByRole("link")).toHaveCount(2);
    await expectAccessible(atHome);
    await atHome.getByRole("link", { name: "Week 1" }).click();
    await find(atHome, game, 1, 4);
    await atHome.getByRole("group", { name: "Practise these words" }).getByRole("button", { name: "Hangman" }).click();
    await expect(atHome).toHaveURL(/hangman\?id=/);

    await atSchool.getByText("Playing as Ada Lovelace").first().click();
    await press(atSchool, "Not you?");
    await signIn(atSchool, benCode);
    await find(atSchool, await joined(atSchool, () => press(atSchool, "Start")), 0, 2);

    await page.goto(gradebook);
    await expect(page.locator("tbody tr")).toHaveText([
      "Ada Lovelacenot started100%",
      "Bennot started50%in progress",
      "Cleonot startednot started",
    ]);
    await expectAccessible(page);
    expect(
      String(await downloaded(page, "Download CSV"))
        .split("\r\n")
        .slice(1, 4),
    ).toEqual([
      expect.stringMatching(/^"Ada Lovelace","s1",100,"Finished","\d{4}-\d\d-\d\d \d\d:\d\d",,"Not started",$/),
      '"Ben","22",50,"In progress",,,"Not started",',
      '"Cleo","",,"Not started",,,"Not started",',
    ]);

    await page.getByRole("link", { name: "Week 1" }).click();
    await press(page, "End open games");
    await confirm(page, "End open games");
    await expect(page.getByText("Gave up")).toBeVisible();
    await page.goto(gradebook);
    await page.getByText("Words most often missed").click();
    await press(page, "Make a list of these words");
    await expect(page.getByLabel("List name")).toHaveValue("4B: missed words");
  });
});

test("a live lesson starts together, and ends on a podium", async ({ page, newPlayer }) => {
  await page.goto("/challenges");
  await page.getByLabel("Words", { exact: true }).fill("4");
  await page.getByLabel("Live lesson").check();
  await press(page, "Create the link");
  const projector = page.getByRole("region", { name: "Live lesson" });
  const pupil = await newPlayer();
  await pupil.goto("/join");
  await signIn(pupil, await projector.locator("strong").innerText());
  await pupil.getByLabel("Your name").fill("Ada");
  await press(pupil, "Start");
  await expect(projector).toContainText("Waiting: 1Ada");
  await expectAccessible(page);

  await find(pupil, await joined(pupil, () => press(page, "Start the lesson")), 0, 1);
  await expect(projector.getByRole("listitem")).toHaveText("Ada 25%");
  await page.getByLabel("Hide names").check();
  await press(page, "End the lesson");
  await expect(projector.getByRole("listitem")).toHaveText(["Player 1 1", /×1/, /×1/, /×1/]);
});

test("a shared list opens as a copy, until it is withdrawn", async ({ page, newPlayer }) => {
  await page.goto("/make");
  await press(page, "Try an example");
  await expect(page.getByLabel("List name")).toHaveValue("Space");
  const csv = await downloaded(page, "Download CSV");
  await press(page, "Share the list");
  await press(page, "Get the link");
  const link = await page.getByLabel("Link to the list", { exact: true }).inputValue();
  const shared = await (await page.request.get(`/api/shared-lists/${link.split("=")[1]}`)).json();
  const reread = await page.request.post("/api/lists/parse", {
    data: { fileName: "a.csv", contentBase64: csv.toString("base64") },
  });
  expect((await reread.json()).entries).toEqual(shared.entries);

  const colleague = await newPlayer();
  await colleague.goto(link);
  await expect(colleague.getByLabel("List name")).toHaveValue("Space");
  await press(colleague, "Duplicate");
  await expect(colleague.getByLabel("List name")).toHaveValue("Copy of Space");

  await press(page, "Withdraw the link");
  await expect(page.getByRole("button", { name: "Get the link" })).toBeVisible();
  const late = await newPlayer();
  await late.goto(link);
  await expect(late.getByRole("alert")).toContainText("no such list");
});

test("a SCORM package takes the pupil's name, resumes and reports marks", async ({ page, context, faults }) => {
  await page.goto("/challenges");
  await page.getByLabel("Words", { exact: true }).fill("4");
  await press(page, "Create the link");
  const files: Record<string, Uint8Array | string> = unzipSync(await downloaded(page, "SCORM package for Moodle"));
  files["api.js"] = await readFile(new URL(import.meta.resolve("scorm-again/scorm12")));
  files["course.html"] = `<body><script type="module">
    import { Scorm12API } from "/api.js";
    window.API = new Scorm12API({ logLevel: 5 });
    API.loadFromJSON({ core: { student_name: "Lovelace, Ada" }, suspend_data: location.search.slice(1) });
    document.body.innerHTML = '<iframe src="/index.html" width="1200" height="700"></iframe>';
  </script>`;
  const school = createServer(({ url = "" }, reply) => {
    const name = url.slice(1).split("?")[0] ?? "";
    reply.setHeader("Content-Type", name.endsWith(".js") ? "text/javascript" : "text/html").end(files[name]);
  });
  await new Promise<void>((listening) => school.listen(0, "127.0.0.1", listening));
  await context.addInitScript(() => {
    if (window !== top) Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") });
  });
  const course = await context.newPage();
  const value = (name: string) => course.evaluate<string>(`API.LMSGetValue("cmi.${name}")`);
  const game = course.frameLocator("iframe").frameLocator("iframe");
  // localhost is another site than 127.0.0.1.
  const address = `http://localhost:${(school.address() as AddressInfo).port}`;
  try {
    const puzzle = await joined(course, () => course.goto(`${address}/course.html`));
    await find(game, puzzle, 0, 1);
    await expect.poll(() => value("core.score.raw")).toBe("25");
    expect(await value("core.lesson_status")).toBe("incomplete");

    await course.goto(`${address}/course.html?${await value("suspend_data")}`);
    await find(game, puzzle, 1, 4);
    await expect
      .poll(async () => [await value("core.score.raw"), await value("core.lesson_status")])
      .toEqual(["100", "completed"]);
  } finally {
    school.close();
  }
  await page.reload();
  await expect(page.getByRole("rowheader")).toHaveText(["Ada LovelaceFinished"]);
  faults.splice(0, Infinity, ...faults.filter((fault) => !fault.includes(address)));
});
