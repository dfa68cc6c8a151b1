import type { t as english } from "../../en/pages/solver";
import { formatNumber } from "../../format";
import { counted } from "../plurals";

export const t: typeof english = {
  backToGame: "← Juego",
  board: "Tus intentos",
  updateButton: "Actualizar",
  clear: "Borrar",
  tapHint: "Las letras empiezan en gris · toca la casilla activa: gris→amarillo→verde",
  keyHint: "La barra espaciadora también cambia el color",
  needOneRow: "Escribe al menos un intento",
  finishRow: (row) => `Completa o borra la fila ${row}`,
  steps: [
    "Escribe una palabra que hayas jugado en tu Wordle.",
    "Pon en sus casillas los colores que mostró el juego. El amarillo lleva un aro, y el verde un punto.",
    "Elige Actualizar, juega la mejor palabra y repite.",
  ],
  opener: "Un buen comienzo",
  putOnBoard: "Poner esta palabra en el tablero",
  results: "Resultados",
  resultsCount: (count) => counted(count, "palabra encontrada", "palabras encontradas"),
  stale: "El tablero cambió. Elige Actualizar.",
  bestPlay: "Mejor jugada",
  expected: (average) =>
    `En promedio, ${counted(Math.round(average * 100) / 100, "intento", "intentos")} más, contando este.`,
  proven: "Óptima demostrada: ninguna estrategia que gane siempre necesita menos.",
  unproven: "Gana siempre en seis filas. Es la mejor hallada a tiempo, pero no se demostró que sea óptima.",
  unguaranteed: "No se halló una victoria segura en seis filas. Esta necesita menos intentos.",
  suggestedGuess: "Sugerencia",
  suggestedBecause: "La palabra posible con las letras más frecuentes en cada posición.",
  theWordIs: "La palabra es",
  noMatches: "Ninguna palabra coincide",
  checkRows: "Revisa las letras y sus colores.",
  contradiction: "Los colores se contradicen.",
  conflict: (rows) =>
    `${rows.length === 1 ? `La fila ${rows[0]} se contradice` : `Las filas ${new Intl.ListFormat("es").format(rows.map(String))} se contradicen`}. Revisa los colores: mientras tanto, los resultados son aproximados.`,
  bestLetters: "Mejores letras",
  possibleWords: "Palabras posibles",
  andNMore: (count) => `…y ${formatNumber(count)} más`,
};
