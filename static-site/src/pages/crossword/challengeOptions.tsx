import { type ChallengeOptions, useWordGridOptions, type WordListChoice } from "../../challenges/options";
import { useKind } from "./useKind";

export default function useChallengeOptions(words: WordListChoice): ChallengeOptions {
  const kind = useKind();
  const onList = useWordGridOptions("crossword", words, kind);
  const { request, controls } = kind.fromList ? onList : kind;
  return {
    request,
    controls: (
      <>
        {kind.choice}
        {controls}
      </>
    ),
  };
}
