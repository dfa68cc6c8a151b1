import type { t as english } from "../en/wordGrid";
import { counted } from "./plurals";

const words = (count: number) => counted(count, "palabra", "palabras");

export const t: typeof english = {
  previewed: "Usar el juego de la vista previa",
  previewedHint:
    "Las mismas palabras en la misma cuadrícula. Desmárcalo para elegir el tamaño y el número de palabras.",
  leftOut: (count) => `En este tablero no hubo lugar para ${words(count)}.`,
  leftOutNamed: (count, names) => `En este tablero no hubo lugar para ${words(count)}: ${names}.`,
};
