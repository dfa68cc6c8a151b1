import type { t as english } from "../en/practice";

export const t: typeof english = {
  practice: "Тренировка",
  practiceHint: "Сначала ошибки, затем то, что пора повторить, затем новое.",
  practiseMissed: "Повторить ошибки",
  passageOrFlag: (term) => `${term}: отрывок или убрать`,
  noPassage: "Отрывок не найден.",
  drop: "Убрать термин из игр",
  bringBack: "Вернуть",
  dropped: "В играх его больше не будет.",
  review: "Проверить все термины",
};
