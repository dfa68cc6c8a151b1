import type { Page } from "./page";

const found = import.meta.glob<Page>("../pages/*/page.tsx", { eager: true, import: "default" });

export const pages = Object.values(found).sort((first, second) => (first.order ?? 99) - (second.order ?? 99));

/** A page's path without its optional parameters. */
export function pathOf(page: Page): string {
  return page.path.replace(/\/:.*/, "");
}
