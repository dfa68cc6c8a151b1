import type { Schemas } from "../api";
import type { Page } from "../app/page";
import { pages } from "../app/pages";
import { capitalized, formatDate, href, type Language } from "../i18n";
import { t } from "./messages";

export type GameType = Schemas["GameType"];

const PATHS: Record<GameType, string> = {
  wordsearch: "/game",
  crossword: "/crossword",
  wordle: "/wordle",
  hangman: "/hangman",
  wrdler: "/wrdler",
};

export const GAME_TYPES = Object.keys(PATHS) as GameType[];

export function typeOf(page: Page): GameType | undefined {
  return GAME_TYPES.find((type) => PATHS[type] === page.path);
}

const pageOf = (type: GameType) => pages.find((page) => page.path === PATHS[type]);

export const nameOf = (type: GameType) => pageOf(type)?.title ?? type;

/** The class that gives an element its game's colour. */
export const hueOf = (type: GameType) => `hue-${pageOf(type)?.card?.hue}`;

export function gameLink(type: GameType, query: string, language?: Language): string {
  return href(`${PATHS[type]}?${query}`, language);
}

/** What a challenge or a game goes by beside its game's name. It may be empty. */
export function subjectOf({ title, date }: { title: string; date?: string }): string {
  return date ? t.dailyOf(formatDate(date, { day: "numeric", month: "long", timeZone: "UTC" })) : capitalized(title);
}
