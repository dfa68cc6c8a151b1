const PREFIX = "wordyard.v1.";

/** The value that this tab alone keeps under a name, through reloads and until it closes. */
export function recallInTab<T>(name: string): T | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + name) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

export function rememberInTab(name: string, value: unknown): void {
  try {
    sessionStorage.setItem(PREFIX + name, JSON.stringify(value));
  } catch {
    // An older value must not come back in place of this one.
    forgetAllInTab();
  }
}

export function forgetAllInTab(): void {
  try {
    sessionStorage.clear();
  } catch {
    // Storage is denied, so nothing was stored.
  }
}
