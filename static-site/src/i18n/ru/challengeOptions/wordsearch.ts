import type { t as english } from "../../en/challengeOptions/wordsearch";

export const t: typeof english = {
  diagonal: "По диагонали",
  reverse: "Задом наперёд",
};
