import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/challengeOptions/wordle";
import type { ChallengeOptions, WordListChoice } from "../../challenges/options";
import { SourcePicker, sourceFields } from "../../game/SourcePicker";
import { Checkbox, Slider } from "../../ui";

export default function useChallengeOptions({ source, setSource }: WordListChoice): ChallengeOptions {
  const [length, setLength] = useState(5);
  const [ownWords, setOwnWords] = useState("list" in useLocation().query);
  return {
    request: ownWords ? { ...sourceFields(source), any_length: true } : { word_length: length },
    controls: (
      <>
        {!ownWords && <Slider label={t.letters} min={4} max={7} value={length} onChange={setLength} />}
        <Checkbox label={t.ownWords} checked={ownWords} onChange={setOwnWords} />
        {ownWords && <SourcePicker value={source} onChange={setSource} />}
      </>
    ),
  };
}
