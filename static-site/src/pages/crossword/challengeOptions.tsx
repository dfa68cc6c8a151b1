import { type ChallengeOptions, useWordGridOptions, type WordListChoice } from "../../challenges/options";

export default function useChallengeOptions(choice: WordListChoice): ChallengeOptions {
  return useWordGridOptions("crossword", choice);
}
