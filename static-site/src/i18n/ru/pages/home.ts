import type { t as english } from "../../en/pages/home";

export const t: typeof english = {
  before: "Выходите",
  tiles: "играть",
  after: "в слова",
  lead: "Шесть игр, помощник для Вордли, который находит лучший ход, и головоломки из вашего списка слов.",
  games: "Игры",
  study: "Учёба",
  teach: "Учителю",
};
