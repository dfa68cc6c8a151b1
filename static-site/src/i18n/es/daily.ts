import type { t as english } from "../en/daily";
import { counted } from "./plurals";

export const t: typeof english = {
  late: "Ese día ya pasó, así que esta partida no puntúa ni cuenta para tu racha.",
  unranked: "Esta partida no entra en la clasificación.",
  finishToSee: "Termina para ver tu puesto.",
  place: (rank, players) => `Puesto ${rank} de ${players}.`,
  roughPlace: (rank, players) => `Cerca del puesto ${rank} de ${players}.`,
  aheadOf: (percent) => `Superas al ${percent} de los jugadores del día.`,
  streak: (current, longest) => `Racha diaria: ${counted(current, "día", "días")}. La más larga: ${longest}.`,
  archive: "Días anteriores",
};
