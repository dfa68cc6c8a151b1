export const t = {
  before: "Come out and",
  tiles: "play",
  after: "with words",
  lead: "Six games, a Wordle solver that finds the best guess, and puzzles from your own list.",
  games: "Games",
  study: "Study",
  teach: "Teach",
};
