export const t = {
  kind: "Crossword",
  kinds: { list: "From a list", mini: "Mini", midi: "Midi", file: "From a file" },
  hints: {
    mini: "A 5 × 5 grid of everyday words, for a few minutes.",
    midi: "A 9 × 9 grid of everyday words, for a longer break.",
  },
  file: "A .puz or .ipuz file",
  fileHint: "Up to 25 × 25.",
  fillGaps: "Fill the gaps",
  fillGapsHint: "Everyday words join the list's words into one denser grid.",
};
