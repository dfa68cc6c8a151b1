import type { ShippedLanguage } from "../ShippedLanguage.ts";

export const language: ShippedLanguage = {
  name: "English",
  pathPrefix: "",
  keyboard: ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"],
  fontSubset: "latin",
  hasGradedWordLists: true,
  hasClueBank: true,
  needsJavaScript: "Wordyard needs JavaScript.",
  usualPaper: (browserLocale) => (/-(US|CA|MX|PH)$/.test(browserLocale) ? "letter" : "a4"),
};
