export const t = {
  open: "Statistics",
  heading: "Wordle statistics",
  played: "Played",
  won: "Won",
  streak: "Wins in a row",
  longest: "Most in a row",
  spread: "Wins by number of guesses",
};
