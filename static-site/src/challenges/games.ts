import { t } from "#text/challenges";
import type { Schemas } from "../api";
import { pages } from "../app/pages";
import { capitalized, formatDate, href, type Language } from "../i18n";

export type GameType = Schemas["GameType"];

/** The games that pages declare, in the order of their cards. */
export const GAMES = pages.flatMap((page) => page.game ?? []);

export const GAME_TYPES = GAMES.map(({ type }) => type);

const pageOf = (type: GameType) => pages.find((page) => page.game?.type === type);

export const nameOf = (type: GameType) => pageOf(type)?.title ?? type;

/** The class that gives an element its game's colour. */
export const hueOf = (type: GameType) => `hue-${pageOf(type)?.card?.hue}`;

/** A game that a newer server has and this release lacks leads to the home page. */
export function gameLink(type: GameType, query: string, language?: Language): string {
  return href(`${pageOf(type)?.path ?? "/"}?${query}`, language);
}

/** The subtitle of a challenge or a game: its date if it is a daily puzzle, or else its title. It may be empty. */
export function subtitleOf({ title, date }: { title: string; date?: string }): string {
  return date ? t.dailyOf(formatDate(date, { day: "numeric", month: "long", timeZone: "UTC" })) : capitalized(title);
}
