import type { t as english } from "../en/print";

export const t: typeof english = {
  title: "Заголовок",
  copies: "Число вариантов",
  copiesHint:
    "Слова во всех вариантах одни и те же, а сетки по возможности разные. Пронумерованные ответы идут после всех заданий.",
  paper: "Бумага",
  lowercase: "Строчные буквы",
  showClues: "Печатать подсказки вместо слов",
  downloadPdf: "Скачать PDF",
  forApps: "Для приложений:",
  fewLayouts: (count) => `Некоторые варианты совпадают. Разных сеток: ${count}.`,
  downloaded: "Готово. Файл в папке загрузок.",
  language: "Язык листа",
  languageHint: "Для надписей «Имя», «По горизонтали» и других.",
  keys: "Листы с ответами",
  largePrint: "Крупный шрифт",
  wordBank: "Слова для справки",
  wordBankHint: "Список ответов, из которых нужно выбрать.",
  nameLine: "Строка для имени и даты",
  instructions: "Задание",
  instructionsHint: "Строка под заголовком. Можно не заполнять.",
  gridAlone: "Только сетка, для вашего листа:",
  svg: "Задание (SVG)",
  svgSolved: "Ответы (SVG)",
  book: "Собрать сборник",
};
