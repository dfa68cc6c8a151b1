export const t = {
  title: "Vocab Hangman",
  blurb: "Recall the key terms of your own notes from their clues.",
  art: ["ATOM  ", "EN Y E", " R  T "],
};
