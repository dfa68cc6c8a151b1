import type { t as english } from "../../en/pages/docs";

const TOPICS: Record<string, string> = {
  Players: "Игроки",
  Games: "Игры",
  Hangman: "Виселица",
  "Lists and documents": "Списки и документы",
  Puzzles: "Головоломки",
  Challenges: "Состязания",
  Solver: "Решатель",
};

export const t: typeof english = {
  lead: "Всё, что умеет этот сайт, доступно по HTTP. Описания методов даны на английском языке.",
  download: "Документ OpenAPI 3.1",
  topics: "Разделы",
  topic: (tag: string) => TOPICS[tag] ?? tag,
  quickStart: "Сыграйте через curl",
  steps: {
    newPlayer: "Станьте игроком и запишите токен из ответа в `TOKEN`.",
    newGame: "Начните поиск слов и запишите id игры в `ID`.",
    guess: "Назовите слово из списка.",
    resign: "Найдите остальные или сдайтесь и узнайте, где они были.",
  },
  basics: "Общие правила",
  token: { required: "Нужен токен", optional: "Токен необязателен", none: "Без токена" },
  parameters: "Параметры",
  request: "Запрос",
  reply: "Ответ",
  example: "Пример",
  required: "обязательное",
  fields: "Поля",
  variant: (number: number) => `Вариант ${number}`,
  copy: "Копировать",
  copied: "Скопировано.",
};
