export const t = {
  before: "Come out and",
  tiles: "play",
  after: "with words",
  lead: "Six games, a Wordle solver that finds the best guess, and puzzles from your own list.",
  games: "Games",
  resume: "Continue your game",
  tools: "Make, share and solve",
};
