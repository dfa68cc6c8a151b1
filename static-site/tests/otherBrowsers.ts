import { spawn } from "node:child_process";
import { once } from "node:events";
import { type FrameLocator, firefox, type Page, test } from "@playwright/test";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram } from "./programs";

/** What a test can do in both browsers. Elements are named by CSS selector, and each action waits for its element. */
export interface Tab {
  open(url: string): Promise<void>;
  /** Until the next `open`, selectors look inside the page's frame. */
  enterFrame(): Promise<void>;
  click(selector: string): Promise<void>;
  drag(from: string, to: string): Promise<void>;
  /** Presses keys wherever the focus is. A newline is Enter. */
  type(text: string): Promise<void>;
  hasFocus(selector: string): Promise<boolean>;
  /** The text of every match as it is now, without waiting. */
  texts(selector: string): Promise<string[]>;
}

/** Starts a browser, lends its tab to `play` and stops it. Gives the script errors it saw. */
export type Session = (play: (tab: Tab) => Promise<void>) => Promise<string[]>;

const WINDOW = { width: 1024, height: 1024 };
export const PATIENCE_MS = 60_000;

/** Stock Firefox, which Playwright drives over WebDriver BiDi with updates and telemetry off. */
export const inFirefox: Session = async (play) => {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: findProgram("firefox-esr", "firefox"),
    // In place of the configuration's, which are Chromium's.
    args: [],
    firefoxUserPrefs: {
      // Whatever background service is left can look no host up.
      "network.dns.disabled": true,
      // BiDi's clicks and keys do not reach a frame that has a process of its own.
      "fission.webContentIsolationStrategy": 0,
    },
  });
  try {
    const page = await browser.newPage({ viewport: WINDOW });
    page.setDefaultTimeout(PATIENCE_MS);
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await play(playwrightTab(page));
    return faults;
  } finally {
    await browser.close();
  }
};

function playwrightTab(page: Page): Tab {
  let scope: Page | FrameLocator = page;
  return {
    async open(url) {
      await page.goto(url);
      scope = page;
    },
    async enterFrame() {
      scope = page.frameLocator("iframe");
    },
    click: (selector) => scope.locator(selector).click(),
    async drag(from, to) {
      await scope.locator(from).hover();
      await page.mouse.down();
      await scope.locator(to).hover();
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    hasFocus: (selector) =>
      scope.locator("html").evaluate((_, css) => !!document.activeElement?.matches(css), selector),
    texts: (selector) => scope.locator(selector).allTextContents(),
  };
}

/** WebKitGTK's MiniBrowser, which has no background services. Playwright drives only its own build of WebKit. */
export const inWebKit: Session = async (play) => {
  const port = await findFreePort("127.0.0.1");
  const address = `http://127.0.0.1:${port}`;
  // It has no headless mode. In a process group of their own, the display, driver and browser stop together.
  const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height}x24`;
  // Left to itself, xvfb-run makes a temporary folder, and leaves it behind when it is stopped.
  const authFile = `--auth-file=${test.info().outputPath("Xauthority")}`;
  const command = [
    "--auto-servernum",
    authFile,
    screen,
    findProgram("WebKitWebDriver"),
    "--host=127.0.0.1",
    `--port=${port}`,
  ];
  const group = spawn(findProgram("xvfb-run"), command, {
    detached: true,
    stdio: ["ignore", "pipe", "ignore"],
    // Drawing without OpenGL is much quicker where there is no graphics card.
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", GDK_BACKEND: "x11", NO_AT_BRIDGE: "1" },
  });
  const stop = () => group.pid && group.exitCode === null && process.kill(-group.pid);
  // A test that times out never reaches its `finally`.
  process.once("exit", stop);
  const closed = once(group, "close");
  let output = "";
  group.stdout.on("data", (chunk) => (output += chunk));
  try {
    await waitForServer(address, PATIENCE_MS);
    const args = ["--automation", "--enable-write-console-messages-to-stdout=true"];
    const driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(address)
      .withCapabilities({ browserName: "MiniBrowser", "webkitgtk:browserOptions": { args } })
      .build();
    await driver.manage().window().setRect(WINDOW);
    await play(webDriverTab(driver));
    await driver.quit();
  } finally {
    process.off("exit", stop);
    stop();
    await closed;
  }
  return output.split("\n").filter((line) => /CONSOLE (JS|SECURITY) ERROR/.test(line));
};

function webDriverTab(driver: WebDriver): Tab {
  const find = (selector: string) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  return {
    open: (url) => driver.get(url),
    enterFrame: async () => driver.switchTo().frame(await find("iframe")),
    click: (selector) => find(selector).click(),
    async drag(from, to) {
      const [start, end] = [await find(from), await find(to)];
      await driver.actions().move({ origin: start }).press().move({ origin: end }).release().perform();
    },
    type: (text) => driver.actions().sendKeys(text.replaceAll("\n", Key.RETURN)).perform(),
    hasFocus: (selector) => driver.executeScript((css: string) => !!document.activeElement?.matches(css), selector),
    texts: (selector) =>
      driver.executeScript((css: string) => [...document.querySelectorAll(css)].map((e) => e.textContent), selector),
  };
}
