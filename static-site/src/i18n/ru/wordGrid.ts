import type { t as english } from "../en/wordGrid";
import { counted } from "./plurals";

const words = (count: number) => counted(count, "слово", "слова", "слов");

export const t: typeof english = {
  previewed: "Взять задание из просмотра",
  previewedHint: "Те же слова в той же сетке. Снимите отметку, чтобы выбрать размер и число слов.",
  leftOut: (count) => `На этом поле не поместилось: ${words(count)}.`,
  leftOutNamed: (count, names) => `На этом поле не поместилось: ${words(count)} (${names}).`,
};
