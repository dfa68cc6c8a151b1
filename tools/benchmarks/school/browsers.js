import { randomUUID } from "node:crypto";
import { pauseBeforeRetry } from "./schedules.js";

/** @typedef {import("../../../static-site/src/api/schema").components["schemas"]} Schemas */

/** People on one site, and what became of their requests. */
export class Crowd {
  sent = 0;
  /** Replies of 429, whether or not a retry then succeeded. */
  throttled = 0;
  /** Other failed attempts. */
  faulted = 0;
  /** The errors that someone would have seen. @type {string[]} */
  failures = [];

  /** @param {string} site @param {import("./time.js").Time} time */
  constructor(site, time) {
    this.time = time;
    this.site = site;
  }

  /** Runs one story for each of several people at once. A failure ends only its own.
   * @param {number} count @param {(browser: Browser, index: number) => Promise<unknown>} story */
  async each(count, story) {
    const stories = Array.from({ length: count }, (_, index) => story(new Browser(this), index));
    await Promise.all(stories.map((told) => told.catch((error) => this.failures.push(String(error)))));
  }

  summary() {
    const first = this.failures.slice(0, 1);
    return [`${this.sent} requests, ${this.throttled} throttled, ${this.faulted} otherwise unanswered`, ...first];
  }
}

/** Sends requests as the site's transport does. */
export class Browser {
  token = "";

  /** @param {Crowd} crowd */
  constructor(crowd) {
    this.crowd = crowd;
  }

  /** A pause drawn evenly between two numbers of seconds.
   * @param {number} least @param {number} most */
  think(least, most) {
    return this.crowd.time.sleep(1000 * (least + Math.random() * (most - least)));
  }

  async becomePlayer() {
    /** @type {{token: string}} */
    const { token } = await this.post("/api/players");
    this.token = token;
    return this;
  }

  /** @template T @param {string} path @returns {Promise<T>} */
  async get(path) {
    return JSON.parse(await this.send("GET", path));
  }

  /** @template T @param {string} path @param {object} body @returns {Promise<T>} */
  async post(path, body = {}) {
    return JSON.parse(await this.send("POST", path, body));
  }

  /** @param {string} method @param {string} path @param {object} [body] */
  async send(method, path, body) {
    const headers = {
      ...(method === "POST" && { "Content-Type": "application/json", "Idempotency-Key": randomUUID() }),
      ...(this.token && { Authorization: `Bearer ${this.token}` }),
    };
    const { site, time } = this.crowd;
    const firstSent = time.now();
    for (let retries = 0; ; retries++) {
      this.crowd.sent++;
      const { status, text, retryAfterMs } = await time.request((more) =>
        sendOnce(site + path, { method, headers: { ...headers, ...more }, body: JSON.stringify(body) }),
      );
      if (status >= 200 && status < 300) return text;
      this.crowd[status === 429 ? "throttled" : "faulted"]++;
      const pause = pauseBeforeRetry({ status, retryAfterMs, retries, elapsedMs: time.now() - firstSent });
      if (pause === undefined) throw new Error(`${method} ${path} gave ${status} ${text}`);
      await time.sleep(pause);
    }
  }

  /** Loads and then refreshes as a page does: on its schedule, but never while the last refresh is unanswered.
   * @param {import("../../../static-site/src/challenges/schedules").Schedule} schedule
   * @param {() => Promise<unknown>} refresh @param {() => boolean} open */
  async poll(schedule, refresh, open = () => true) {
    let loading = refresh();
    for (let made = 0, pause = schedule(0, 0); pause !== undefined && open(); pause = schedule(++made, 0)) {
      await Promise.all([this.crowd.time.sleep(pause), loading]);
      loading = refresh();
    }
    await loading;
  }
}

/** The status is 0 when no reply came.
 * @param {string} url @param {RequestInit} request */
async function sendOnce(url, request) {
  try {
    const reply = await fetch(url, request);
    const retryAfterMs = Number(reply.headers.get("Retry-After")) * 1000;
    return { status: reply.status, text: await reply.text(), retryAfterMs };
  } catch (error) {
    return { status: 0, text: String(error), retryAfterMs: 0 };
  }
}
