export const t = {
  title: "Make a Puzzle",
  blurb: "Turn your own list or chapter into puzzles to print or play.",
  art: ["  M ", "YOUR", "  S ", "  E "],
};
