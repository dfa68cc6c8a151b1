import type { t as english } from "../en/rebus";

export const t: typeof english = {
  title: "Varias letras en una casilla",
  letters: "Letras",
  hint: "También vale solo la primera letra.",
  write: "Escribir",
};
