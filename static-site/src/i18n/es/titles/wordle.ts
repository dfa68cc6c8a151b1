import type { t as english } from "../../en/titles/wordle";

export const t: typeof english = {
  title: "Wordle",
  blurb: "Adivina la palabra en seis intentos y mira qué tal jugaste.",
  art: ["CLASE", "QUESO", "SUEÑO"],
  tones: ["---yy", "-ggyg", "ggggg"],
};
