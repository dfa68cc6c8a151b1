import type { ComponentType } from "preact";
import type { Schemas } from "../api";

/** What the shell knows of a page before loading it: the default export of `pages/NAME/page.tsx`. */
export interface Page {
  /** Without the language prefix. It may have parameters, such as `/challenges/:id?`. */
  path: string;
  title: string;
  /** Makes the page a game's: it is offered as a challenge and a daily puzzle, and is also served under /embed. */
  game?: {
    type: Schemas["GameType"];
    /** Whether it can be played from a saved list, which `?list=` names. */
    playsLists?: boolean;
    /** Whether a game is of a single word, which is too few to practise in another game. */
    oneWord?: boolean;
  };
  /** The page's place among the cards and the links. Lower comes first. */
  order?: number;
  /** Where the page is linked from on every other page. */
  link?: "header" | "footer";
  /** The page's card on the home page. Those under `teach` are also on /teach. */
  card?: { section: "games" | "play" | "study" | "teach"; blurb: string; hue: Hue; Art: ComponentType };
}

type Hue = "mint" | "sky" | "lime" | "coral" | "lilac" | "amber" | "rose";
