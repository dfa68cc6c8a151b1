import { messages } from "../i18n";

export const t = messages(
  {
    howToPlay: "How to play",
    newGame: "New Game",
    playAgain: "Play Again",
    giveUp: "Give up",
    giveUpTitle: "Give up this game?",
    giveUpHelp: "The game ends, is scored as it stands, and shows its answers.",
    time: "Time",
    score: "Score",
    boardSize: "Board size",
    wordCount: "Words",
    category: "Category",
    categories: "Categories",
    savedLists: "Your lists",
  },
  {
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
  },
);
