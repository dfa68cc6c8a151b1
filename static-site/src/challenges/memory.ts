import { forgetToken, savedToken, saveToken } from "../api/player";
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

/** The player who had this browser before a pupil signed in or someone said "Not you?". */
const FIRST_PLAYER = "firstPlayer";
const BORROWED = "borrowed";

export const firstPlayer = () => recall<string>(FIRST_PLAYER);

/** Hands a shared browser to another player, or to nobody yet. Its first player's token may be their only copy. */
export function handOver(token?: string): void {
  const present = savedToken();
  if (token && token === present) return;
  if (present && !recall(BORROWED)) remember(FIRST_PLAYER, present);
  remember(BORROWED, true);
  forgetPlayer();
  if (token) saveToken(token);
  else forgetToken();
}

/** For when the browser goes back to its first player, or takes one for good. */
export function endHandOver(): void {
  forget(BORROWED);
  if (firstPlayer() === savedToken()) forget(FIRST_PLAYER);
}

/** For when this browser stops being the same player. */
export function forgetPlayer(): void {
  forget(NAME);
  forget(DAILIES);
  forgetAllUnder("unfinished.");
}
