// The texts in this folder are model-written, and no native speaker has reviewed them.
import type { ShippedLanguage } from "../ShippedLanguage.ts";

export const language: ShippedLanguage = {
  name: "Español",
  pathPrefix: "/es",
  keyboard: ["QWERTYUIOP", "ASDFGHJKLÑ", "ZXCVBNM"],
  fontSubset: "latin",
  hasGradedWordLists: false,
  hasClueBank: false,
  needsJavaScript: "Wordyard necesita JavaScript.",
  usualPaper: (browserLocale) => (/-(419|US|MX|CL|CO|CR|DO|GT|NI|PA|PR|SV|VE)$/.test(browserLocale) ? "letter" : "a4"),
};
