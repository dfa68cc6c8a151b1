import type { t as english } from "../../en/titles/wordsearch";

export const t: typeof english = {
  title: "Sopa de letras",
  blurb: "Encuentra las palabras ocultas en horizontal, en vertical y en diagonal.",
  art: ["GOXM", "RAIT", "EKTU", "SLDO"],
};
