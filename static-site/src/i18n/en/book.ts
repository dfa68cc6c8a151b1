import { counted } from "./plurals";

export const t = {
  lead: "Up to 100 different puzzles in one PDF, with a title page, page numbers, a margin for binding and the answers at the back.",
  untitled: "Puzzle book",
  lists: "Your lists",
  noLists: "Save a list, and it will be offered here.",
  categories: "Categories",
  chooseSource: "Tick at least one list or category.",
  kind: "Kind of puzzle",
  wordSearches: "Word searches",
  crosswords: "Crosswords",
  both: "Both",
  count: "Number of puzzles",
  wordsEach: "Words in each puzzle",
  inches: (size: string) => `${size} in`,
  alike: (count: number) => `Some puzzles are alike: the book has ${counted(count, "layout", "different layouts")}.`,
};
