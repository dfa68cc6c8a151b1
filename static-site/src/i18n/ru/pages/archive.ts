import type { t as english } from "../../en/pages/archive";

export const t: typeof english = {
  intro: "Сыграйте в задачу любого дня. Сыгранная позже своего дня идёт вне зачёта.",
  game: "Игра",
  earlier: "Предыдущий месяц",
  later: "Следующий месяц",
  marks: { finished: "сыграна", late: "сыграна позже", playing: "начата", gave_up: "сдана" },
};
