import type { t as english } from "../en/wordle";

export const t: typeof english = {
  colours: { g: "зелёная", y: "жёлтая", x: "серая" },
  empty: "пусто",
  length: "Букв в слове",
  hardMode: "Сложный режим",
  hardModeHint: "Угаданные буквы остаются на местах, а все открытые нужно использовать снова.",
};
