import { lms } from "./lms";

import { forgetAllInTab } from "./tabStorage";

const PREFIX = "wordyard.v1.";

// Browsers deny storage in some private windows and frames. Values then last as long as the page.
const unsaved = new Map<string, string>(lms?.token ? [["token", JSON.stringify(lms.token)]] : []);

/** A school's system keeps its pupil's token, and is told it. So its frame must never be this browser's own player. */
function browserStorage(): Storage {
  if (lms) throw new Error("A school system's frame has no storage.");
  return localStorage;
}

/** The value that this browser keeps under a name. */
export function recall<T>(name: string): T | undefined {
  try {
    const text = unsaved.get(name) ?? browserStorage().getItem(PREFIX + name);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function remember(name: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    browserStorage().setItem(PREFIX + name, text);
    unsaved.delete(name);
  } catch {
    unsaved.set(name, text);
  }
}

export function forget(name: string): void {
  unsaved.delete(name);
  try {
    browserStorage().removeItem(PREFIX + name);
  } catch {
    // Nothing was stored.
  }
}

/** Drops everything that this browser keeps, except under these names. */
export function forgetAll(...except: string[]): void {
  forgetAllInTab();
  for (const name of [...unsaved.keys(), ...storedNames()]) {
    if (!except.includes(name)) forget(name);
  }
}

export function forgetAllUnder(prefix: string): void {
  for (const name of [...unsaved.keys(), ...storedNames()]) {
    if (name.startsWith(prefix)) forget(name);
  }
}

function storedNames(): string[] {
  try {
    return Object.keys(browserStorage()).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));
  } catch {
    return [];
  }
}
