export const t = {
  title: "Recall",
  blurb: "See the clue, and type the term from memory.",
  art: ["GATO", "CAT "],
};
