import type { t as english } from "../../en/pages/wordsearch";
import { counted } from "../plurals";

const words = (count: number) => counted(count, "palabra", "palabras");

export const t: typeof english = {
  rules: [
    "Cada palabra de la lista está oculta en línea recta. Puede ir al revés o en diagonal.",
    "Arrastra de la primera letra a la última. O toca las dos y elige «Enviar selección».",
    "Con teclado, muévete con las flechas y usa Intro en la primera letra y en la última.",
    "Cada palabra vale un punto.",
  ],
  diagonal: "Palabras en diagonal",
  reverse: "Palabras al revés",
  grid: "Cuadrícula de letras",
  zoom: "Ampliar la cuadrícula",
  progress: (found, all) => `Encontradas: ${found} de ${all}`,
  found: "encontrada",
  missed: "sin encontrar",
  hint: "Pista",
  hinted: (word, row, column) => `${word} empieza en la fila ${row}, columna ${column}.`,
  submitSelection: "Enviar selección",
  clear: "Borrar",
  typeWord: "Escribe una palabra",
  submit: "Enviar",
  selected: (letters) => `Selección: ${letters}`,
  crooked: "Las letras deben ir en línea recta. Aquí empieza una nueva selección.",
  hit: (word, left) => `Encontraste ${word}. Por encontrar: ${words(left)}.`,
  checkAccent: (word) => `${word}: casi. Revisa el acento.`,
  miss: (word) => `${word} no está en la lista.`,
  again: (word) => `Ya encontraste ${word}.`,
  won: "¡Las encontraste todas!",
  lost: "Fin de la partida",
  summary: (found, all) => `Encontraste ${found} de ${words(all)}.`,
};
