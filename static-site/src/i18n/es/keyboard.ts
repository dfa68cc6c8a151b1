import type { t as english } from "../en/keyboard";

export const t: typeof english = {
  keyboard: "Teclado",
  enter: "Intro",
  backspace: "Borrar",
  left: "Izquierda",
  right: "Derecha",
  waitingForServer: "Esperando al servidor…",
  states: { correct: "correcta", present: "en otro lugar", absent: "no está en la palabra", waiting: "en espera" },
};
