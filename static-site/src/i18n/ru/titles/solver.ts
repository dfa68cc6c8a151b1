import type { t as english } from "../../en/titles/solver";

export const t: typeof english = {
  title: "Вордли-помощник",
  blurb: "Введите свои попытки и узнайте лучший следующий ход.",
  art: ["НОРКА", "СПЛИТ", "?????"],
  tones: ["-y---", "g-y--", "xxxxx"],
};
