import type { t as english } from "../../en/titles/wordle";

export const t: typeof english = {
  title: "Вордли",
  blurb: "Отгадайте слово за шесть попыток и посмотрите разбор игры.",
  art: ["ВЕТКА", "СОКОЛ", "СЛОВО"],
  tones: ["y----", "gy-yy", "ggggg"],
};
