import { messages } from "../i18n";

export const t = messages(
  {
    colours: { g: "green", y: "yellow", x: "gray" },
    empty: "empty",
    length: "Letters",
    hardMode: "Hard mode",
    hardModeHint: "Letters in the right place stay there, and every revealed letter must be used again.",
  },
  {
    colours: { g: "зелёная", y: "жёлтая", x: "серая" },
    empty: "пусто",
    length: "Букв в слове",
    hardMode: "Сложный режим",
    hardModeHint: "Угаданные буквы остаются на местах, а все открытые нужно использовать снова.",
  },
);
