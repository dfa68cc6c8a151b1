import type { t as english } from "../en/today";

export const t: typeof english = {
  today: "Задачи дня",
  same: "Одни на всех, и у каждого одна попытка.",
  played: "сыграно",
  archive: "Прошлые дни",
};
