import type { t as english } from "../en/pupil";

export const t: typeof english = {
  code: "Код",
  enter: "Войти",
  cardHint: "Это задание для одного класса. Введите код с карточки.",
  anyCodeHint: "Код с вашей карточки или код урока с доски.",
  waiting: "Вы на месте. Ждите, пока учитель начнёт.",
  starting: "Приготовьтесь…",
  waitedLong: "Урок не начался. Обновите страницу, чтобы ждать дальше.",
  due: (moment) => `Сдать до ${moment}`,
  late: "с опозданием",
  status: { not_started: "не начато", playing: "в работе", finished: "выполнено", gave_up: "окончено досрочно" },
  nothingSet: "Заданий пока нет",
  toDo: "Нужно сделать",
  done: "Сделано",
  practiseHint: "Откройте задание, чтобы потренировать его слова. Оценка не изменится.",
};
