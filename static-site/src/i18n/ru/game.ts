import type { t as english } from "../en/game";

export const t: typeof english = {
  howToPlay: "Как играть",
  newGame: "Новая игра",
  playAgain: "Сыграть ещё",
  giveUp: "Сдаться",
  giveUpTitle: "Сдаться?",
  giveUpHelp: "Игра закончится с нынешним счётом, и вы увидите ответы.",
  time: "Время",
  score: "Очки",
  boardSize: "Размер поля",
  wordCount: "Число слов",
  category: "Тема",
  categories: "Темы",
  savedLists: "Ваши списки",
  speech: "Озвучка",
  otherTerm: "другой термин",
};
