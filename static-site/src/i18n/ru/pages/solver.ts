import { language } from "../../address";
import type { t as english } from "../../en/pages/solver";
import { formatNumber } from "../../format";
import { counted } from "../plurals";

const listed = (numbers: number[]) => new Intl.ListFormat(language).format(numbers.map(String));
const rounded = (average: number) => Math.round(average * 100) / 100;

export const t: typeof english = {
  backToGame: "← Игра",
  board: "Ваши попытки",
  updateButton: "Обновить",
  clear: "Очистить",
  tapHint: "Буквы начинаются серым · нажмите ещё раз: серый→жёлтый→зелёный",
  keyHint: "Пробел тоже меняет цвет",
  needOneRow: "Введите хотя бы одну попытку",
  finishRow: (row) => `Допишите или сотрите строку ${row}`,
  steps: [
    "Наберите слово, которое вы ввели в своей игре.",
    "Раскрасьте клетки так же, как в ней. Жёлтые помечены кольцом, зелёные — точкой.",
    "Нажмите «Обновить», сыграйте лучшее слово и повторите.",
  ],
  opener: "Хорошее начало",
  putOnBoard: "Вписать это слово",
  results: "Результаты",
  resultsCount: (count) => `Найдено слов: ${formatNumber(count)}`,
  stale: "Поле изменилось. Нажмите «Обновить».",
  bestPlay: "Лучший ход",
  expected: (average) =>
    `До победы в среднем ${counted(rounded(average), "попытка", "попытки", "попыток")}, считая эту.`,
  proven: "Доказано: беспроигрышной стратегии быстрее нет.",
  unproven: "Всегда выигрывает за шесть строк. Лучшее из найденного, но без доказательства.",
  winChance: (chance) => `Шанс выиграть за шесть строк: ${chance}.`,
  provenRisky: "Доказано: при таких вероятностях это лучший ход, если проигрыш стоит очень дорого.",
  unprovenRisky: "Победа не гарантирована. Лучшее из найденного, но без доказательства.",
  lastRow: (chance) => `Это последняя строка. Шанс выиграть: ${chance}.`,
  noRowLeft: "Свободных строк не осталось.",
  suggestedGuess: "Совет",
  suggestedBecause: "Возможное слово с самыми частыми буквами на каждом месте.",
  theWordIs: "Это слово",
  noMatches: "Нет подходящих слов",
  checkRows: "Проверьте буквы и их цвета.",
  contradiction: "Цвета противоречат друг другу.",
  conflict: (rows) =>
    `${rows.length === 1 ? `Строка ${rows[0]} противоречит сама себе` : `Строки ${listed(rows)} противоречат друг другу`}. Проверьте цвета: пока результаты приблизительны.`,
  bestLetters: "Лучшие буквы",
  possibleWords: "Возможные слова",
  andNMore: (count) => `…и ещё ${formatNumber(count)}`,
  rarerCount: (count) => `Подходят и более редкие слова: ${formatNumber(count)}.`,
  likeliest: "Самые вероятные слова",
  rarerWords: "Редкие слова",
  familiar: "Вордли на Wordyard",
  familiarHint: "Здесь загадывают только известные слова.",
  ruleOut: "Исключить слова, например прошлые ответы",
  ruledOutCount: (count) => `Исключено слов: ${formatNumber(count)}`,
  ruledOut: "Слова, которые не могут быть ответом",
  ruledOutHint: "Вставьте их в любом виде и нажмите «Обновить». Браузер их запомнит.",
  tooManyRuledOut: (most) => `Исключены только первые ${formatNumber(most)} слов такой длины.`,
  checkRuledOut: "Ответ может быть и среди исключённых вами слов.",
};
