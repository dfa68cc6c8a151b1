export const t = {
  title: "Challenges",
  blurb: "One link for a class or your friends, with a leaderboard and results.",
};
