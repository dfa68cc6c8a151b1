import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, expectAccessible, test } from "./fixtures";

/** The fields of a reply that later commands need. */
interface Reply {
  token?: string;
  id?: string;
  status?: string;
  players?: { entryId: string }[];
  pupils?: { id: string; code?: string }[];
  invitation?: string;
  code?: string;
}

/** Runs a command from the page in a real shell, and gives what the server answered. It must be a success. */
async function run(command: string, variables: Record<string, string | undefined>): Promise<Reply> {
  const script = `${command} --silent --noproxy '*' --write-out '\\n%{http_code}'`;
  const { stdout } = await promisify(execFile)("bash", ["-c", script], { env: { ...process.env, ...variables } });
  const reply = stdout.slice(0, -4);
  expect.soft(stdout.slice(-3), `${command}\n${reply.slice(0, 300)}`).toBe("200");
  return reply.startsWith("{") ? JSON.parse(reply) : {};
}

test("a link to a section scrolls to it", async ({ page }) => {
  await page.goto("/docs#challenges");
  await expect(page.locator("#challenges h2")).toBeInViewport();
});

test("the quick start plays a game to its end", async ({ page }) => {
  await page.goto("/docs");
  await expect(page.locator(".docs-steps pre")).toHaveCount(4);
  let known: Reply = {};
  for (const command of await page.locator(".docs-steps pre").allTextContents()) {
    known = { ...known, ...(await run(command, { TOKEN: known.token, ID: known.id })) };
  }
  expect(known.status).toBe("completed");
});

test("every operation is shown, and its example runs", async ({ page }) => {
  await page.goto("/docs");
  const { paths } = await (await page.request.get("/openapi.json")).json();
  const operations = page.locator(".docs-operation");
  await expect(operations).toHaveCount(JSON.stringify(paths).split('"operationId"').length - 1);
  await operations.evaluateAll((all) => all.map((each) => each.setAttribute("open", "")));
  await expect(operations.locator("pre")).toHaveCount(await operations.count());
  const commands = await operations.locator("pre").allTextContents();

  // $ID is the id of the first thing made in the same collection, such as /api/lists. Deleting comes last.
  const deleting = commands.filter((command) => command.includes("-X DELETE")).reverse();
  const ids = new Map<string, string | undefined>();
  const guest: Reply = await (await page.request.post("/api/players")).json();
  let token: string | undefined;
  let entryId: string | undefined;
  let pupil: { id: string; code?: string } | undefined;
  let latest: Reply = {};
  for (const command of [...commands.filter((each) => !deleting.includes(each)), ...deleting]) {
    const collection = /\/api\/\w+/.exec(command)?.[0] ?? "";
    // A challenge's owner is not among its entries, so a guest joins it.
    const player = command.includes("/join") ? guest.token : token;
    const filledIn = command
      .replace("PUPIL-CODE", pupil?.code ?? "")
      .replace("INVITATION", latest.invitation ?? "")
      .replace("GAME-ID", ids.get("/api/hangman") ?? "");
    const reply = await run(filledIn, {
      TOKEN: player,
      ID: ids.get(collection),
      ENTRY_ID: entryId,
      PUPIL_ID: pupil?.id,
      CODE: latest.code,
    });
    latest = reply;
    pupil ??= reply.pupils?.[0];
    entryId ??= reply.players?.[0]?.entryId;
    token ??= reply.token;
    ids.set(collection, ids.get(collection) ?? reply.id);
  }
});

test("an operation opens to its fields", async ({ page }) => {
  await page.goto("/docs");
  await page.locator("summary", { hasText: "/api/game/new" }).click();
  await page.locator("summary", { hasText: "NewWordSearch" }).click();
  await expect(page.locator(".docs-field", { hasText: "word_count" })).toContainText("integer, 1–50");
  await expectAccessible(page);
});
