import { language } from "../../address";
import { formatNumber } from "../../format";
import { counted } from "../plurals";

const listed = (numbers: number[]) => new Intl.ListFormat(language).format(numbers.map(String));
const rounded = (average: number) => Math.round(average * 100) / 100;

export const t = {
  backToGame: "← Game",
  board: "Your guesses",
  updateButton: "Update",
  clear: "Clear",
  tapHint: "Letters start gray · tap focused tile to cycle: gray→yellow→green",
  keyHint: "Space cycles the color too",
  needOneRow: "Enter at least one guess",
  finishRow: (row: number) => `Finish or clear row ${row}`,
  steps: [
    "Type a word that you played in your Wordle.",
    "Give its tiles the colors that the game showed. Yellow has a ring, and green a dot.",
    "Press Update, play the best word, and repeat.",
  ],
  opener: "A good opener",
  putOnBoard: "Put this word on the board",
  results: "Results",
  resultsCount: (count: number) => `${counted(count, "word", "words")} found`,
  stale: "The board has changed. Press Update.",
  bestPlay: "Best play",
  expected: (average: number) =>
    `${counted(rounded(average), "guess", "guesses")} to go on average, this one included.`,
  proven: "Proven optimal: no strategy that always wins needs fewer.",
  unproven: "Always wins within six rows. The best found in time, but not proven optimal.",
  unguaranteed: "No sure win within six rows was found. This needs the fewest guesses.",
  suggestedGuess: "Suggested",
  suggestedBecause: "The possible word with the commonest letters in each place.",
  theWordIs: "The word is",
  noMatches: "No matching words",
  checkRows: "Check the letters and their colors.",
  contradiction: "The colors contradict each other.",
  conflict: (rows: number[]) =>
    `${rows.length === 1 ? `Row ${rows[0]} contradicts itself` : `Rows ${listed(rows)} contradict each other`}. Check the colors: until then, the results are a rough guess.`,
  bestLetters: "Best Letters",
  possibleWords: "Possible Words",
  andNMore: (count: number) => `…and ${formatNumber(count)} more`,
};
