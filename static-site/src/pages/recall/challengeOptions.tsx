import { type ChallengeOptions, type WordListChoice, WordListControls } from "../../challenges/options";
import { sourceFields } from "../../game/SourcePicker";

const MOST_CARDS = 30;

export default function challengeOptions(choice: WordListChoice): ChallengeOptions {
  return {
    request: { ...sourceFields(choice.source), word_count: choice.wordCount },
    controls: <WordListControls choice={choice} mostWords={MOST_CARDS} />,
  };
}
