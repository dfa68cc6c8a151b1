import { formatNumber } from "../../format";
import { counted } from "../plurals";

const narrowed = (before: number, after: number) => `${formatNumber(before)} → ${formatNumber(after)}`;

export const t = {
  aim: "Guess the word in six tries. Type a word and press Enter, and its tiles change color.",
  // The examples go by their marks, since the high-contrast theme has other colours.
  examples: [
    { row: { guess: "water", result: "gxxxx" }, meaning: "With a dot: W is in the right place." },
    { row: { guess: "plant", result: "xyxxx" }, meaning: "With a ring: L is in the word, but elsewhere." },
    { row: { guess: "music", result: "xxxxx" }, meaning: "Gray: none of these letters is in the word." },
  ],
  scoring: "A win scores 60 points in one guess, and 10 fewer for each further guess or hint.",
  board: "Your guesses",
  emptyRow: "Empty row",
  tooShort: "Not enough letters",
  hardMode: "Hard mode",
  mustStay: (place: number, letter: string) => `In hard mode, letter ${place} must be ${letter}.`,
  mustContain: (letter: string, copies: number) =>
    `In hard mode, the guess must contain ${letter}${copies > 1 ? ` ${copies} times` : ""}.`,
  hint: (left: number) => `Hint (${left})`,
  hinted: (place: number, letter: string) => `Letter ${place} is ${letter}`,
  praise: ["Unbelievable!", "Brilliant!", "Excellent!", "Well played!", "Got it!", "Just in time!"],
  lost: "Not this time",
  solved: (guesses: number) => `Solved in ${counted(guesses, "guess", "guesses")}:`,
  theWordWas: "The word was",
  share: "Share result",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "This browser would not copy, so take the text from here",
  hintsUsed: (count: number) => counted(count, "hint", "hints"),
  send: "Send…",
  review: "Review",
  reviewing: "Replaying your game…",
  wordsLeft: "Words left",
  narrowed,
  bestGuess: "Best guess",
  openInSolver: "Open this turn in the solver",
  skill: "Skill",
  luck: "Luck",
  reviewKey:
    "Skill is 99 for the best guess, and 0 for one that wastes a whole turn. Luck is over 50 when the colors left fewer words than they usually would.",
};
