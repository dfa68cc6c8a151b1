import type { t as english } from "../../en/pages/wordsearch";
import { counted } from "../plurals";

export const t: typeof english = {
  rules: [
    "Каждое слово из списка спрятано на поле по прямой линии. Оно может идти задом наперёд или по диагонали.",
    "Проведите от первой буквы до последней. Или коснитесь обеих и нажмите «Проверить».",
    "На клавиатуре двигайтесь стрелками и нажимайте Enter на первой и на последней букве.",
    "За каждое слово даётся одно очко.",
  ],
  diagonal: "Слова по диагонали",
  reverse: "Слова задом наперёд",
  grid: "Поле с буквами",
  zoom: "Увеличить поле",
  progress: (found: number, all: number) => `Найдено ${found} из ${all}`,
  found: "найдено",
  missed: "не найдено",
  hint: "Подсказка",
  hinted: (word: string, row: number, column: number) => `${word}: начало в строке ${row}, столбце ${column}.`,
  submitSelection: "Проверить",
  clear: "Сбросить",
  typeWord: "Введите слово",
  submit: "Отправить",
  selected: (letters: string) => `Выбрано: ${letters}`,
  crooked: "Буквы должны идти по прямой. Выбор начат заново.",
  hit: (word: string, left: number) => `Найдено: ${word}. Ещё ${counted(left, "слово", "слова", "слов")}.`,
  checkAccent: (word) => `${word}: почти верно. Проверьте надстрочные знаки.`,
  miss: (word: string) => `Слова ${word} нет в списке.`,
  again: (word: string) => `Слово ${word} уже найдено.`,
  won: "Вы нашли все слова!",
  lost: "Игра окончена",
  summary: (found: number, all: number) => `Найдено ${found} из ${counted(all, "слова", "слов", "слов")}.`,
};
