import { serverNow } from "../api";

/** The minutes by which this device's clock is ahead of UTC. */
export const utcOffset = () => -Math.round(new Date().getTimezoneOffset());

/** The player's own date, as YYYY-MM-DD. */
export const today = () => new Date(serverNow() + utcOffset() * 60_000).toISOString().slice(0, 10);
