import { setImmediate, setTimeout } from "node:timers/promises";

/** @typedef {RealTime | SimulatedTime} Time */

export class RealTime {
  now = () => performance.now();
  /** @param {number} ms */
  sleep = (ms) => setTimeout(ms);

  /** @template T @param {(headers: Record<string, string>) => Promise<T>} send */
  request(send) {
    return send({});
  }
}

/** Time that stands still while a request is served, and that the server's throttles follow. Lambda serves a school's
 * requests side by side. Two cores can serve them one at a time. */
export class SimulatedTime {
  /** Assumed for every request. */
  static ROUND_TRIP_MS = 100;

  #now = Date.now();
  /** Latest first. @type {{at: number, wake: () => void}[]} */
  #sleepers = [];
  /** @type {Promise<unknown>[]} */
  #inFlight = [];

  now = () => this.#now;

  /** @param {number} ms @returns {Promise<void>} */
  sleep(ms) {
    const at = this.#now + ms;
    const place = this.#sleepers.findLastIndex((other) => other.at > at) + 1;
    return new Promise((wake) => this.#sleepers.splice(place, 0, { at, wake }));
  }

  /** @template T @param {(headers: Record<string, string>) => Promise<T>} send */
  async request(send) {
    const reply = send({ "X-Simulated-Time": String(Math.round(this.#now)) });
    this.#inFlight.push(reply);
    await this.sleep(SimulatedTime.ROUND_TRIP_MS);
    return reply;
  }

  /** Moves the clock on until the story has been told.
   * @param {() => Promise<void>} story */
  async run(story) {
    const told = story();
    for (;;) {
      await setImmediate();
      await Promise.all(this.#inFlight.splice(0));
      const next = this.#sleepers.pop();
      if (!next) return told;
      this.#now = next.at;
      next.wake();
    }
  }
}
