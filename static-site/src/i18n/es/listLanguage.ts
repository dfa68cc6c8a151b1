import type { t as english } from "../en/listLanguage";

export const t: typeof english = {
  language: "Idioma de las palabras",
  none: "Sin indicar",
  proposal: (name) => `¿Están estas palabras en ${name}? Los juegos usarían su alfabeto y su ortografía.`,
  agree: (name) => `Sí, en ${name}`,
  disagree: "No",
  strict: "Exigir los acentos",
  keepArticles: "Conservar los artículos",
  played: "Se juega",
  playedIn: (row) => `Se juega, fila ${row}`,
  editAnswers: "Editar lo que se juega",
  mergedInto: (word) => `Tiene las mismas letras que «${word}», que se juega en su lugar.`,
  merged: (pairs) => `Estas tienen las mismas letras y aparecen una sola vez: ${pairs}`,
};
