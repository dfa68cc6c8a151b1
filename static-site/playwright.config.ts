import { defineConfig } from "@playwright/test";
import { findProgram } from "./tests/programs";

const port = process.env.PORT ?? "3090";
const baseURL = process.env.BASE_URL ?? `http://127.0.0.1:${port}`;

export default defineConfig({
  testDir: "tests",
  outputDir: "test-results",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    // A worker would answer requests before a test's own routes could.
    serviceWorkers: "block",
    // Axe must not measure a colour halfway through a fade.
    contextOptions: { reducedMotion: "reduce" },
    actionTimeout: 20_000,
    screenshot: "only-on-failure",
    launchOptions: {
      // The headless shell is the lightest, and has no window for --headed.
      executablePath: findProgram("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
      args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
    },
  },
  webServer: process.env.BASE_URL
    ? undefined
    : {
        // Playwright empties its output folder before each run, so the database starts empty.
        command: `scripts/run --port ${port} --data static-site/test-results/data`,
        cwd: "..",
        // The optimising compiler would take a core from the browser.
        env: { JAVA_TOOL_OPTIONS: `${process.env.JAVA_TOOL_OPTIONS ?? ""} -XX:TieredStopAtLevel=1` },
        url: `${baseURL}/api/categories`,
        timeout: 600_000,
        gracefulShutdown: { signal: "SIGINT", timeout: 10_000 },
      },
});
