import type { t as english } from "../en/crosswordKinds";

export const t: typeof english = {
  kind: "Crucigrama",
  kinds: { list: "De una lista", mini: "Mini", midi: "Midi", file: "De un archivo" },
  hints: {
    mini: "Una cuadrícula de 5 × 5 con palabras comunes.",
    midi: "Una cuadrícula de 9 × 9 con palabras comunes.",
  },
  file: "Un archivo .puz o .ipuz",
  fileHint: "Hasta 25 × 25.",
  fillGaps: "Rellenar los huecos",
  fillGapsHint: "Unas palabras comunes unen las de la lista en una cuadrícula más densa.",
};
