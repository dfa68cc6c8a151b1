import type { t as english } from "../en/wordle";

export const t: typeof english = {
  colours: { g: "verde", y: "amarillo", x: "gris" },
  empty: "vacía",
  length: "Letras",
  hardMode: "Modo difícil",
  hardModeHint: "Las letras bien colocadas se quedan en su lugar, y hay que volver a usar todas las descubiertas.",
};
