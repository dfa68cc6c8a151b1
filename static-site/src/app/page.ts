import type { ComponentType } from "preact";

/** What the shell knows of a page before loading it: the default export of `pages/NAME/page.tsx`. */
export interface Page {
  /** Without the language prefix. It may have parameters, such as `/challenges/:id?`. */
  path: string;
  title: string;
  load(): Promise<{ default: ComponentType }>;
  /** The page's place among the cards and the links. Lower comes first. */
  order?: number;
  /** Where the page is linked from on every other page. */
  link?: "header" | "footer";
  /** The page's card on the home page. A game may also be shown under /embed. */
  card?: { section: "games" | "tools"; blurb: string; hue: Hue; Art: ComponentType };
}

type Hue = "mint" | "sky" | "lime" | "coral" | "lilac" | "amber" | "rose";
