import type { t as english } from "../../en/titles/hangman";

export const t: typeof english = {
  title: "Ahorcado",
  blurb: "Recuerda los términos clave de tus apuntes a partir de sus definiciones.",
  art: ["ÁTOMO ", "EN I A", " R  T "],
};
