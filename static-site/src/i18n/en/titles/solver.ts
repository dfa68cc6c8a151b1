export const t = {
  title: "Wordle Solver",
  blurb: "Type your guesses and get the best next word, with proof.",
  art: ["SLATE", "CRONY", "?????"],
  tones: ["--y--", "-g-y-", "xxxxx"],
};
