/** What code may ask of a language. Every page has these for every language, since a game keeps its own language. */
export interface ShippedLanguage {
  /** In the language itself. */
  name: string;
  /** Starts the paths of its pages and of its solver. It is empty for the default language. */
  pathPrefix: string;
  /** The three rows of letters, in upper case, from the top left of a physical keyboard. */
  keyboard: [string, string, string];
  /** The part of the fonts that has its letters, which is kept for offline use. */
  fontSubset: string;
  /** Whether Wrdler has a choice of word lists in it. */
  hasGradedWordLists: boolean;
  /** Whether it has the clues for minis, midis and filled gaps. */
  hasClueBank: boolean;
  /** Shown by a browser that runs no scripts. */
  needsJavaScript: string;
  /** The paper size to offer first, given `navigator.language`. */
  usualPaper(browserLocale: string): "a4" | "letter";
}
