import type { Page } from "./page";

const descriptors = import.meta.glob<Page>("../pages/*/page.tsx", { eager: true, import: "default" });

export const pages = Object.values(descriptors).sort((first, second) => (first.order ?? 99) - (second.order ?? 99));

/** A page's path without its optional parameters. */
export function pathOf(page: Page): string {
  return page.path.replace(/\/:.*/, "");
}

/** Of the modules that an `import.meta.glob` found, the one in a page's folder. */
export function inFolderOf<Module>(page: Page, modules: Record<string, Module>): Module | undefined {
  const folderOf = (file: string) => file.split("/").at(-2);
  return Object.entries(modules).find(([file]) => descriptors[`../pages/${folderOf(file)}/page.tsx`] === page)?.[1];
}
