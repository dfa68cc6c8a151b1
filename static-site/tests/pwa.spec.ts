import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures";

interface Host {
  origin: string;
  /** From now on, serves a release whose index.html has another description. */
  release(): void;
  stop(): void;
}

/** A proxy in front of the site, which can be stopped or made to serve a new release. */
const test = base.extend<{ host: Host }>({
  host: async ({ baseURL }, use) => {
    let released = false;
    const server = createServer(async (request, response) => {
      const reply = await fetch(baseURL + (request.url ?? ""));
      const type = reply.headers.get("Content-Type") ?? "";
      const content = Buffer.from(await reply.arrayBuffer());
      response.writeHead(reply.status, { "Content-Type": type, "Cache-Control": "no-store" });
      response.end(released && /html|javascript/.test(type) ? secondRelease(content.toString()) : content);
    }).listen(0, "127.0.0.1");
    await once(server, "listening");
    const stop = () => server.close().closeAllConnections();
    const release = () => {
      released = true;
    };
    await use({ origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, release, stop });
    stop();
  },
});

function secondRelease(file: string): string {
  return file
    .replace(/(name="description" content=")/, "$1Second release. ")
    .replace(/(url"?:"index.html","?revision"?:")/, "$1second");
}

async function install(page: Page, host: Host): Promise<void> {
  await page.goto(host.origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
}

test.use({ serviceWorkers: "allow" });

test("the site is installable, opens offline and says what needs the network", async ({ page, context, host }) => {
  await install(page, host);
  const manifest = await (await page.request.get("/manifest.webmanifest")).json();
  expect(manifest).toMatchObject({ name: "Wordyard", display: "standalone", start_url: "/" });
  for (const icon of manifest.icons) await expect(await page.request.get(icon.src)).toBeOK();

  host.stop();
  await page.goto(`${host.origin}/ru/game`);
  await expect(page.getByRole("heading", { name: "Поиск слов" })).toBeVisible();
  await context.setOffline(true);
  await expect(page.getByText("Страницы открываются, но для ходов")).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("нужен интернет");
});

test("an app installed from a Russian page starts in Russian", async ({ page }) => {
  await page.goto("/ru/wordle");
  const address = await page.locator("link[rel=manifest]").getAttribute("href");
  const manifest = await (await page.request.get(address ?? "")).json();
  expect(manifest).toMatchObject({ name: "Wordyard", display: "standalone", start_url: "/ru", scope: "/" });
});

test("a new release waits for the player, then replaces the cached one", async ({ page, host }) => {
  await install(page, host);
  const description = page.locator("meta[name=description]");
  host.release();
  await page.reload();
  await expect(page.getByText("A new version of Wordyard is ready.")).toBeVisible();
  await expect(description).not.toHaveAttribute("content", /Second release/);

  await page.getByRole("button", { name: "Update" }).click();
  await expect(description).toHaveAttribute("content", /Second release/);
  const cachedShells = () =>
    page.evaluate(async () => {
      const stores = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return stores.flat().filter(({ url }) => url.includes("index.html")).length;
    });
  await expect.poll(cachedShells).toBe(1);
});
