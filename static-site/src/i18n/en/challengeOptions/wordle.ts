export const t = {
  letters: "Letters in the word",
  ownWords: "Play a word from a list or category",
};
