import type { t as english } from "../en/practice";

export const t: typeof english = {
  practice: "Repaso",
  practiceHint: "Primero lo que fallaste, luego lo que toca repasar y después lo nuevo.",
  practiseMissed: "Repasar lo que fallé",
  passageOrFlag: (term) => `${term}: ver el pasaje o señalarlo`,
  noPassage: "No se encontró el pasaje.",
  drop: "Señalar: quitarlo de los juegos",
  bringBack: "Recuperarlo",
  dropped: "No saldrá en más partidas.",
  review: "Revisar todos los términos",
};
