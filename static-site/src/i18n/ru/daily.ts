import type { t as english } from "../en/daily";
import { counted } from "./plurals";

export const t: typeof english = {
  late: "Этот день прошёл, поэтому игра идёт вне зачёта и не продлевает серию.",
  unranked: "Эта игра идёт вне зачёта.",
  finishToSee: "Закончите игру, чтобы узнать своё место.",
  place: (rank, players) => `Место: ${rank} из ${players}.`,
  roughPlace: (rank, players) => `Место: примерно ${rank} из ${players}.`,
  aheadOf: (percent) => `Вы опередили ${percent} игроков этого дня.`,
  streak: (current, longest) => `Серия: ${counted(current, "день", "дня", "дней")}. Рекорд: ${longest}.`,
  archive: "Прошлые дни",
};
