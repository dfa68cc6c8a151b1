import type { t as english } from "../../en/titles/wordsearch";

export const t: typeof english = {
  title: "Поиск слов",
  blurb: "Найдите слова, спрятанные вдоль, поперёк и наискось.",
  art: ["ИКОТ", "ЛГЕН", "ЕМРЫ", "СОВА"],
};
