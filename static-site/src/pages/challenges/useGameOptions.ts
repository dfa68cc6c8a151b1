import { inFolderOf, pages } from "../../app/pages";
import type { GameType } from "../../challenges/games";
import { type ChallengeOptions, useWordListChoice, type WordListChoice } from "../../challenges/options";

const hooks = import.meta.glob<(choice: WordListChoice) => ChallengeOptions>("../*/challengeOptions.tsx", {
  eager: true,
  import: "default",
});

/** The options that a game's folder declares, if it has any. */
export function useGameOptions(type: GameType): ChallengeOptions | undefined {
  const choice = useWordListChoice();
  // Every game's hook runs on every render, so the order of hooks is fixed and a game keeps its choices while hidden.
  const byGame = new Map(pages.map((page) => [page.game?.type, inFolderOf(page, hooks)?.(choice)]));
  return byGame.get(type);
}
