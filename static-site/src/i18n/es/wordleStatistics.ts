import type { t as english } from "../en/wordleStatistics";

export const t: typeof english = {
  open: "Estadísticas",
  heading: "Estadísticas de Wordle",
  played: "Jugadas",
  won: "Ganadas",
  streak: "Racha actual",
  longest: "Mejor racha",
  spread: "Victorias por número de intentos",
};
