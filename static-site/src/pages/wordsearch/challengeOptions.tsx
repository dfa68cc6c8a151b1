import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/challengeOptions/wordsearch";
import { type ChallengeOptions, useWordGridOptions, type WordListChoice } from "../../challenges/options";
import { Checkbox } from "../../ui";

export default function useChallengeOptions(choice: WordListChoice): ChallengeOptions {
  const { query } = useLocation();
  const [diagonal, setDiagonal] = useState(query.diagonal !== "false");
  const [reverse, setReverse] = useState(query.reverse !== "false");
  return useWordGridOptions("wordsearch", choice, {
    request: { allow_diagonal: diagonal, allow_reverse: reverse },
    controls: (
      <>
        <Checkbox label={t.diagonal} checked={diagonal} onChange={setDiagonal} />
        <Checkbox label={t.reverse} checked={reverse} onChange={setReverse} />
      </>
    ),
  });
}
