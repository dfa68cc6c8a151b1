import type { t as english } from "../../en/challengeOptions/wordList";

export const t: typeof english = {
  ownList: "Crear una lista con tus palabras",
  words: "Palabras",
  boardSize: "Tamaño del tablero",
  partOfList: (count, all) => `El juego tendrá ${count} de las ${all} palabras de esta lista.`,
  tooLong: (list) => `Demasiado largas para este tablero: ${list}.`,
};
