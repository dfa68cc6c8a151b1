import type { t as english } from "../../en/titles/solver";

export const t: typeof english = {
  title: "Asistente de Wordle",
  blurb: "Escribe tus intentos y obtén la mejor jugada, con demostración.",
  art: ["CLASE", "TURNO", "?????"],
  tones: ["--y--", "-g-y-", "xxxxx"],
};
