import { counted } from "./plurals";

export const t = {
  title: "Title",
  copies: "Copies",
  copiesHint:
    "Every copy has the same words, laid out differently where they allow it. The numbered answer keys come after all the puzzles.",
  paper: "Paper",
  lowercase: "Lowercase letters",
  showClues: "Print clues in place of the words",
  downloadPdf: "Download PDF",
  forApps: "For crossword apps:",
  fewLayouts: (count: number) => `Some copies are alike: it has ${counted(count, "layout", "different layouts")}.`,
  downloaded: "The file is in your downloads.",
  language: "Language of the sheet",
  languageHint: "For “Name”, “Across” and the like.",
  keys: "Answer keys",
  largePrint: "Large print",
  wordBank: "Word bank",
  wordBankHint: "Lists the answers to choose from.",
  nameLine: "Lines for a name and the date",
  instructions: "Instructions",
  instructionsHint: "A line under the title. It may stay empty.",
  gridAlone: "The grid alone, for your own worksheet:",
  svg: "Puzzle (SVG)",
  svgSolved: "Answers (SVG)",
  book: "Make a puzzle book",
};
