import type { t as english } from "../en/game";

export const t: typeof english = {
  howToPlay: "Cómo se juega",
  newGame: "Nueva partida",
  playAgain: "Jugar otra vez",
  giveUp: "Rendirse",
  giveUpTitle: "¿Te rindes?",
  giveUpHelp: "La partida termina con los puntos que llevas y muestra las respuestas.",
  time: "Tiempo",
  score: "Puntos",
  boardSize: "Tamaño del tablero",
  wordCount: "Palabras",
  category: "Categoría",
  categories: "Categorías",
  savedLists: "Tus listas",
  speech: "Voz",
  otherTerm: "otro término",
};
