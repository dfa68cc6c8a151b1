import type { t as english } from "../en/today";

export const t: typeof english = {
  today: "Los retos de hoy",
  same: "Iguales para todos, con un intento cada uno.",
  played: "jugado",
  archive: "Días anteriores",
};
