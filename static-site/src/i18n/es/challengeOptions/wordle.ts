import type { t as english } from "../../en/challengeOptions/wordle";

export const t: typeof english = {
  letters: "Letras de la palabra",
  ownWords: "Jugar con una palabra de una lista o categoría",
};
