export const t = {
  colours: { g: "green", y: "yellow", x: "gray" },
  empty: "empty",
  length: "Letters",
  hardMode: "Hard mode",
  hardModeHint: "Letters in the right place stay there, and every revealed letter must be used again.",
};
