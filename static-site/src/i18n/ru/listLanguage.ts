import type { t as english } from "../en/listLanguage";

export const t: typeof english = {
  language: "Язык слов",
  none: "Не указан",
  proposal: (name) => `Язык этих слов — ${name}? Тогда в играх будут его алфавит и правописание.`,
  agree: (name) => `Да, ${name}`,
  disagree: "Нет",
  strict: "Требовать надстрочные знаки",
  keepArticles: "Оставлять артикли",
  played: "В игре",
  playedIn: (row) => `В игре, строка ${row}`,
  editAnswers: "Изменить ответы для игры",
  mergedInto: (word) => `Те же буквы, что в «${word}». В игре будет только оно.`,
  merged: (pairs) => `У этих слов одинаковые буквы, и в игре они встретятся один раз: ${pairs}`,
};
