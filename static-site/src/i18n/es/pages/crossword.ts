import type { t as english } from "../../en/pages/crossword";
import { counted } from "../plurals";

export const t: typeof english = {
  rules: [
    "Elige una casilla o una pista y escribe. Elige otra vez la misma casilla, o usa la barra espaciadora, para cambiar entre horizontal y vertical.",
    "Las flechas mueven el cursor, Tab pasa a la siguiente pista y Esc sale de la cuadrícula.",
    "Intro comprueba una palabra. La cuadrícula completa se comprueba sola.",
    "Cada letra de una respuesta correcta vale 2 puntos, salvo que la hayas revelado. Cada comprobación fallida resta 1.",
  ],
  grid: "Cuadrícula del crucigrama",
  headings: { across: "Horizontales", down: "Verticales" },
  directions: { across: "horizontal", down: "vertical" },
  unscramble: "Ordena las letras:",
  cell: (clue, place, length) => `${clue}, letra ${place} de ${length}`,
  previous: "Pista anterior",
  next: "Pista siguiente",
  check: "Comprobar",
  reveal: "Revelar letra",
  solved: "resuelta",
  wrong: "incorrecta",
  progress: (solved, all) => `Resueltas: ${solved} de ${all}`,
  scrolls: "Desliza a los lados para ver toda la cuadrícula",
  otherAlphabet: (languageName) => `Las respuestas solo llevan letras del ${languageName}.`,
  incomplete: "Primero completa la palabra.",
  right: (clue, left) => `${clue} es correcta. Por resolver: ${counted(left, "pista", "pistas")}.`,
  checkAccent: (clue) => `${clue}: casi. Revisa el acento.`,
  notRight: (clue) => `${clue} no es correcta.`,
  revealed: (letter) => `Es la letra ${letter}.`,
  won: "¡Crucigrama resuelto!",
  lost: "Fin de la partida",
  summary: (solved, all) => `Resolviste ${solved} de ${counted(all, "pista", "pistas")}.`,
};
