import { counted } from "../plurals";

export const t = {
  rules: [
    "Pick a cell or a clue and type. Pick the same cell again, or press Space, to turn between across and down.",
    "Arrow keys move, Tab goes to the next clue, and Escape leaves the grid.",
    "Enter checks a word. A full grid is checked by itself.",
    "Each letter of a right answer scores 2 points, unless you revealed it. A wrong check costs 1.",
  ],
  grid: "Crossword grid",
  headings: { across: "Across", down: "Down" },
  directions: { across: "across", down: "down" },
  unscramble: "Unscramble:",
  cell: (clue: string, place: number, length: number) => `${clue}, letter ${place} of ${length}`,
  previous: "Previous clue",
  next: "Next clue",
  check: "Check word",
  reveal: "Reveal letter",
  solved: "solved",
  wrong: "wrong",
  progress: (solved: number, all: number) => `${solved} of ${all} solved`,
  incomplete: "Fill in the whole word first.",
  right: (clue: string, left: number) => `${clue} is right. ${counted(left, "clue", "clues")} left.`,
  notRight: (clue: string) => `${clue} is not right.`,
  revealed: (letter: string) => `The letter is ${letter}.`,
  won: "Crossword solved!",
  lost: "Game over",
  summary: (solved: number, all: number) => `You solved ${solved} of ${counted(all, "clue", "clues")}.`,
};
