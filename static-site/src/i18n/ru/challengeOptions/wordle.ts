import type { t as english } from "../../en/challengeOptions/wordle";

export const t: typeof english = {
  letters: "Букв в слове",
};
