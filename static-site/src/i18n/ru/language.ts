import type { ShippedLanguage } from "../ShippedLanguage.ts";

export const language: ShippedLanguage = {
  name: "Русский",
  pathPrefix: "/ru",
  keyboard: ["ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮ"],
  fontSubset: "cyrillic",
  hasGradedWordLists: false,
  hasClueBank: true,
  needsJavaScript: "Для работы Wordyard нужен JavaScript.",
  // Many browsers report en-US wherever they are, so the locale is ignored.
  usualPaper: () => "a4",
};
