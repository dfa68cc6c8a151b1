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
  winChance: (chance: string) => `Chance of winning within six rows: ${chance}.`,
  provenRisky: "Proven optimal for these likelihoods, with a loss counted as very costly.",
  unprovenRisky: "Not a sure win. The best found, but not proven optimal.",
  lastRow: (chance: string) => `This is the last row. Chance of winning: ${chance}.`,
  noRowLeft: "No row is left to play.",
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
  rarerCount: (count: number) => `${counted(count, "rarer word also fits", "rarer words also fit")}.`,
  likeliest: "Likeliest Words",
  rarerWords: "Rarer Words",
  familiar: "Wordyard’s own Wordle",
  familiarHint: "It picks only familiar words.",
  ruleOut: "Rule out words, such as past answers",
  ruledOutCount: (count: number) => `${counted(count, "word", "words")} ruled out`,
  ruledOut: "Words that cannot be the answer",
  ruledOutHint: "Paste them in any layout, then press Update. This browser keeps them.",
  tooManyRuledOut: (most: number) => `Only the first ${formatNumber(most)} words of this length are ruled out.`,
  checkRuledOut: "The answer may also be among the words that you ruled out.",
};
