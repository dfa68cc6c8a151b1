import type { t as english } from "../../en/titles/make";

export const t: typeof english = {
  title: "Crear un juego",
  blurb: "Convierte tu lista o tu capítulo en pasatiempos para imprimir o jugar.",
  art: ["  L ", "CREA", "  E ", "  R "],
};
