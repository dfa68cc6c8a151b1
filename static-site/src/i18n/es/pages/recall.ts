import type { t as english } from "../../en/pages/recall";

export const t: typeof english = {
  rules: [
    "Lee la pista y escribe su término. Un acierto vale 10 puntos.",
    "Si casi aciertas, verás dónde está el error y tendrás otro intento, por 7.",
    "Con opciones es más fácil, y vale 4. En un repaso, los términos nuevos empiezan con ellas.",
    "Una lista de traducciones se puede jugar en los dos sentidos.",
  ],
  fromChapter: "Estudiar un tema propio",
  mode: "Escribir",
  modes: { forward: "El término", reverse: "Su traducción" },
  cards: "Tarjetas",
  cardOf: (number, all) => `Tarjeta ${number} de ${all}`,
  answer: "Tu respuesta",
  check: "Comprobar",
  choices: "Opciones",
  showChoices: "Ver opciones",
  pass: "No lo sé",
  right: (answer) => `Correcto: ${answer}.`,
  itWas: (answer) => `Era: ${answer}.`,
  nearly: "Casi.",
  checkAccent: "Revisa la tilde.",
  marks: { wrong: "está mal", extra: "sobra", missing: "falta una letra" },
  done: "Tarjetas jugadas",
  results: {
    clean: "A la primera",
    struggled: "A la segunda",
    hinted: "Con opciones",
    lost: "Fallada",
    unplayed: "Sin jugar",
  },
  recalled: (count, all) => `Recordaste ${count} de ${all}`,
};
