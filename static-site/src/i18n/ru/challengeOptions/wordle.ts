import type { t as english } from "../../en/challengeOptions/wordle";

export const t: typeof english = {
  letters: "Букв в слове",
  ownWords: "Загадать слово из списка или темы",
};
