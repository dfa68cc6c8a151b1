export const t = {
  today: "Today's puzzles",
  same: "The same for everyone, with one attempt each.",
  played: "played",
  archive: "Earlier days",
};
