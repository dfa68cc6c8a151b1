import type { t as english } from "../../en/challengeOptions/wordsearch";

export const t: typeof english = {
  diagonal: "Palabras en diagonal",
  reverse: "Palabras al revés",
};
