export const t = {
  title: "Crossword",
  blurb: "Solve the clues and fill a fresh grid.",
  art: [" P  ", "CLUE", " A  ", " YES"],
};
