import type { t as english } from "../../en/pages/wordle";
import { formatNumber } from "../../format";
import { counted } from "../plurals";

const narrowed = (before: number, after: number) => `${formatNumber(before)} → ${formatNumber(after)}`;

export const t: typeof english = {
  aim: "Отгадайте существительное за шесть попыток. Наберите слово, нажмите «Ввод», и клетки окрасятся. Ё пишется как Е.",
  examples: [
    { row: { guess: "сумка", result: "gxxxx" }, meaning: "С точкой: буква С на своём месте." },
    { row: { guess: "автор", result: "xyxxx" }, meaning: "С кольцом: буква В есть в слове, но не здесь." },
    { row: { guess: "книга", result: "xxxxx" }, meaning: "Серые: этих букв в слове нет." },
  ],
  scoring: "Победа с первой попытки даёт 60 очков. Каждая следующая попытка или подсказка отнимает 10.",
  board: "Ваши попытки",
  emptyRow: "Пустая строка",
  tooShort: "Не хватает букв",
  hardMode: "Сложный режим",
  mustStay: (place, letter) => `В сложном режиме ${place}-й буквой должна быть ${letter}.`,
  mustContain: (letter, copies) =>
    `В сложном режиме в слове должна быть буква ${letter}${copies > 1 ? ` (${counted(copies, "раз", "раза", "раз")})` : ""}.`,
  hint: (left) => `Подсказка (${left})`,
  hinted: (place, letter) => `${place}-я буква — ${letter}`,
  praise: ["Невероятно!", "Блестяще!", "Отлично!", "Хорошая игра!", "Получилось!", "В последний момент!"],
  lost: "Не в этот раз",
  solved: (guesses) => `Отгадано за ${counted(guesses, "попытку", "попытки", "попыток")}:`,
  theWordWas: "Было загадано слово",
  share: "Поделиться",
  copy: "Скопировать",
  copied: "Скопировано",
  copyByHand: "Браузер не дал скопировать — возьмите текст отсюда",
  hintsUsed: (count) => counted(count, "подсказка", "подсказки", "подсказок"),
  send: "Отправить…",
  review: "Разбор",
  reviewing: "Разбираем вашу игру…",
  wordsLeft: "Осталось слов",
  narrowed,
  bestGuess: "Лучший ход",
  openInSolver: "Открыть этот ход в помощнике",
  skill: "Мастерство",
  luck: "Удача",
  reviewKey:
    "Мастерство равно 99 за лучший ход и 0 за ход, потраченный впустую. Удача выше 50, когда цвета оставили меньше слов, чем обычно.",
};
