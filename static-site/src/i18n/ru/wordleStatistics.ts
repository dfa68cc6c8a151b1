import type { t as english } from "../en/wordleStatistics";

export const t: typeof english = {
  open: "Статистика",
  heading: "Статистика Вордли",
  played: "Сыграно",
  won: "Побед",
  streak: "Побед подряд",
  longest: "Лучшая серия",
  spread: "Победы по числу попыток",
};
