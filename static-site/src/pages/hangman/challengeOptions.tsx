import { type ChallengeOptions, type WordListChoice, WordListControls } from "../../challenges/options";

const MOST_TERMS = 15;

export default function challengeOptions(choice: WordListChoice): ChallengeOptions {
  return {
    request: { ...choice.source, termCount: Math.min(choice.wordCount, MOST_TERMS) },
    controls: <WordListControls choice={choice} mostWords={MOST_TERMS} />,
  };
}
