import { useState } from "preact/hooks";
import { t } from "#text/challengeOptions/wordle";
import type { ChallengeOptions } from "../../challenges/options";
import { Slider } from "../../ui";

export default function useChallengeOptions(): ChallengeOptions {
  const [length, setLength] = useState(5);
  return {
    request: { word_length: length },
    controls: <Slider label={t.letters} min={4} max={7} value={length} onChange={setLength} />,
  };
}
