import type { t as english } from "../../en/pages/crossword";
import { counted } from "../plurals";

export const t: typeof english = {
  rules: [
    "Выберите клетку или вопрос и печатайте. Повторное касание клетки или пробел меняет направление.",
    "Стрелки двигают курсор, Tab ведёт к следующему вопросу, Escape выводит из сетки.",
    "Enter проверяет слово. Заполненная сетка проверяется сама.",
    "Каждая буква верного ответа даёт 2 очка, если вы её не открывали. Неудачная проверка отнимает 1.",
  ],
  grid: "Сетка кроссворда",
  headings: { across: "По горизонтали", down: "По вертикали" },
  directions: { across: "по горизонтали", down: "по вертикали" },
  unscramble: "Анаграмма:",
  cell: (clue: string, place: number, length: number) => `${clue}, буква ${place} из ${length}`,
  previous: "Предыдущий вопрос",
  next: "Следующий вопрос",
  check: "Проверить",
  reveal: "Открыть букву",
  solved: "отгадано",
  wrong: "неверно",
  progress: (solved: number, all: number) => `Отгадано ${solved} из ${all}`,
  scrolls: "Сетка прокручивается вбок",
  otherAlphabet: (languageName) => `В ответах только буквы одного языка: ${languageName}.`,
  incomplete: "Сначала впишите слово целиком.",
  right: (clue: string, left: number) => `${clue}: верно. Ещё ${counted(left, "слово", "слова", "слов")}.`,
  checkAccent: (clue) => `${clue}: почти верно. Проверьте надстрочные знаки.`,
  notRight: (clue: string) => `${clue}: неверно.`,
  revealed: (letter: string) => `Это буква ${letter}.`,
  won: "Кроссворд разгадан!",
  lost: "Игра окончена",
  summary: (solved: number, all: number) => `Отгадано ${solved} из ${counted(all, "слова", "слов", "слов")}.`,
};
