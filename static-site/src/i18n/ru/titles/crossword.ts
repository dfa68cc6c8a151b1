import type { t as english } from "../../en/titles/crossword";

export const t: typeof english = {
  title: "Кроссворд",
  blurb: "Отгадайте слова и заполните новую сетку.",
  art: [" И  ", "УГОЛ", " Р  ", " АУЛ"],
};
