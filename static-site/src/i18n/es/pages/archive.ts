import type { t as english } from "../../en/pages/archive";

export const t: typeof english = {
  intro: "Juega el reto de cualquier día. Si lo juegas después de su día, no entra en la clasificación.",
  game: "Juego",
  earlier: "Mes anterior",
  later: "Mes siguiente",
  marks: { finished: "terminado", late: "terminado más tarde", playing: "en curso", gave_up: "abandonado" },
};
