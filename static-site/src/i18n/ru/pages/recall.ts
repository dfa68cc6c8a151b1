import type { t as english } from "../../en/pages/recall";

export const t: typeof english = {
  rules: [
    "Прочитайте подсказку и напишите термин. Верный ответ даёт 10 очков.",
    "Если ответ почти верен, вы увидите, где ошибка, и получите вторую попытку: 7 очков.",
    "С вариантами проще: 4 очка. На тренировке новый термин сразу идёт с вариантами.",
    "Список с переводами можно играть в обе стороны.",
  ],
  fromChapter: "Учить свою главу",
  mode: "Что писать",
  modes: { forward: "Термин", reverse: "Перевод" },
  cards: "Карточки",
  cardOf: (number, all) => `Карточка ${number} из ${all}`,
  answer: "Ваш ответ",
  check: "Проверить",
  choices: "Варианты",
  showChoices: "Варианты",
  pass: "Не знаю",
  right: (answer) => `Верно: ${answer}.`,
  itWas: (answer) => `Ответ: ${answer}.`,
  nearly: "Почти.",
  checkAccent: "Проверьте знаки над буквами.",
  marks: { wrong: "неверна", extra: "лишняя", missing: "пропущена буква" },
  done: "Сыгранные карточки",
  results: {
    clean: "Сразу",
    struggled: "Со второй попытки",
    hinted: "Из вариантов",
    lost: "Ошибка",
    unplayed: "Не сыграна",
  },
  recalled: (count, all) => `Вы вспомнили ${count} из ${all}`,
};
