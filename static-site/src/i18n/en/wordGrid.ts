import { counted } from "./plurals";

const words = (count: number) => counted(count, "word", "words");

export const t = {
  previewed: "Use the puzzle from the preview",
  previewedHint: "The same words in the same grid. Untick to choose the size and the number of words.",
  leftOut: (count: number) => `${words(count)} did not fit this board.`,
  leftOutNamed: (count: number, names: string) => `${words(count)} did not fit this board: ${names}.`,
};
