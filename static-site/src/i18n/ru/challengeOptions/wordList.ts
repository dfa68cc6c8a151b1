import type { t as english } from "../../en/challengeOptions/wordList";

export const t: typeof english = {
  ownList: "Составить свой список слов",
  words: "Число слов",
  boardSize: "Размер поля",
  partOfList: (count: number, all: number) => `В задачу войдёт часть списка: ${count} из ${all}.`,
  tooLong: (words: string) => `На таком поле не поместятся: ${words}.`,
};
