import type { t as english } from "../../en/pages/wordle";
import { formatNumber } from "../../format";
import { counted } from "../plurals";

export const t: typeof english = {
  aim: "Adivina la palabra en seis intentos. Escribe una, sin tildes, y usa Intro: sus casillas cambiarán de color.",
  examples: [
    { row: { guess: "playa", result: "gxxxx" }, meaning: "Con un punto: la P está en su lugar." },
    { row: { guess: "nieve", result: "xyxxx" }, meaning: "Con un aro: la I está en la palabra, pero en otro lugar." },
    { row: { guess: "mundo", result: "xxxxx" }, meaning: "Gris: ninguna de estas letras está en la palabra." },
  ],
  scoring: "Acertar a la primera vale 60 puntos, y 10 menos por cada intento o pista de más.",
  board: "Tus intentos",
  emptyRow: "Fila vacía",
  tooShort: "Faltan letras",
  hardMode: "Modo difícil",
  mustStay: (place, letter) => `En el modo difícil, la letra ${place} debe ser ${letter}.`,
  mustContain: (letter, copies) =>
    `En el modo difícil, la palabra debe llevar la ${letter}${copies > 1 ? ` ${copies} veces` : ""}.`,
  hint: (left) => `Pista (${left})`,
  hinted: (place, letter) => `La letra ${place} es ${letter}`,
  praise: ["¡Increíble!", "¡Genial!", "¡Excelente!", "¡Bien jugado!", "¡Acertaste!", "¡Justo a tiempo!"],
  lost: "Esta vez no",
  solved: (guesses) => `Resuelto en ${counted(guesses, "intento", "intentos")}:`,
  theWordWas: "La palabra era",
  share: "Compartir el resultado",
  copy: "Copiar",
  copied: "Copiado",
  copyByHand: "El navegador no pudo copiarlo: toma el texto de aquí",
  hintsUsed: (count) => counted(count, "pista", "pistas"),
  send: "Enviar…",
  review: "Análisis",
  reviewing: "Repasando tu partida…",
  wordsLeft: "Palabras restantes",
  narrowed: (before, after) => `${formatNumber(before)} → ${formatNumber(after)}`,
  bestGuess: "Mejor jugada",
  openInSolver: "Abrir este turno en el asistente",
  skill: "Destreza",
  luck: "Suerte",
  reviewKey:
    "La destreza es 99 para la mejor jugada y 0 para la que desperdicia un turno. La suerte pasa de 50 cuando los colores dejan menos palabras de lo habitual.",
};
