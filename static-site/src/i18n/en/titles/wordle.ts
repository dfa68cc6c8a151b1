export const t = {
  title: "Wordle",
  blurb: "Find the word in six guesses, then see how well you played.",
  art: ["STORE", "CROWN", "WORLD"],
  tones: ["--yy-", "-yyy-", "ggggg"],
};
