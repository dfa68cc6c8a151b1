import type { t as english } from "../../en/titles/crossword";

export const t: typeof english = {
  title: "Crucigrama",
  blurb: "Resuelve las pistas y completa una cuadrícula nueva.",
  art: [" P  ", "LUNA", " M  ", " AVE"],
};
