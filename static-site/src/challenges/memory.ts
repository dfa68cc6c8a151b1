import { href, type Language } from "../i18n";
import { forget, forgetAllUnder, recall, remember } from "../storage";
import { useRemembered } from "../ui";
import type { GameType } from "./games";

const NAME = "name";
const DAILIES = "dailies";

/** Whether the player has a copy of their code. */
export const CODE_KEPT = "codeKept";

/** A browser never sends an address's fragment, so the code reaches no log. */
export const CODE_FRAGMENT = "#code=";

export const linkWithCode = (token: string) => location.origin + href("/me") + CODE_FRAGMENT + token;

/** The date of the last daily puzzle played, by game and language. */
type Dailies = Record<string, string>;

/** The leaderboard name that this browser's player last used. */
export function usePlayerName() {
  return useRemembered(NAME, "");
}

export function noteDailyPlayed(type: GameType, language: Language, date: string): void {
  const dailies = recall<Dailies>(DAILIES) ?? {};
  const key = `${type}.${language}`;
  if (date > (dailies[key] ?? "")) remember(DAILIES, { ...dailies, [key]: date });
}

export function hasPlayedDaily(type: GameType, language: Language, date: string): boolean {
  return recall<Dailies>(DAILIES)?.[`${type}.${language}`] === date;
}

/** For when this browser stops being the same player. */
export function forgetPlayer(): void {
  forget(NAME);
  forget(DAILIES);
  forgetAllUnder("unfinished.");
}
