import type { t as english } from "../en/rebus";

export const t: typeof english = {
  title: "Несколько букв в одной клетке",
  letters: "Буквы",
  hint: "Засчитывается и одна первая буква.",
  write: "Вписать",
};
