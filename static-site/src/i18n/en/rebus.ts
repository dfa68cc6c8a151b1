export const t = {
  title: "Several letters in one square",
  letters: "Letters",
  hint: "The first letter alone counts too.",
  write: "Write",
};
