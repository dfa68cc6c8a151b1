export const t = {
  letters: "Letters in the word",
};
