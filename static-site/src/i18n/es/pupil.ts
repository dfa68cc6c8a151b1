import type { t as english } from "../en/pupil";

export const t: typeof english = {
  code: "Código",
  enter: "Entrar",
  cardHint: "Esto es para una clase. Escribe el código de tu tarjeta.",
  anyCodeHint: "El código de tu tarjeta, o el que hay en la pizarra.",
  waiting: "Ya estás dentro. Espera a que tu docente empiece.",
  starting: "Preparados…",
  waitedLong: "La clase no ha empezado. Recarga la página para seguir esperando.",
  due: (moment) => `Entrega: ${moment}`,
  late: "con retraso",
  status: { not_started: "sin empezar", playing: "en curso", finished: "terminada", gave_up: "sin terminar" },
  nothingSet: "Aún no hay tareas",
  toDo: "Pendientes",
  done: "Hechas",
  practiseHint: "Abre una para practicar sus palabras. Tu nota no cambiará.",
};
