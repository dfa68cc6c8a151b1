export const t = {
  title: "Word Search",
  blurb: "Spot the words hidden across, down and diagonally.",
  art: ["FOXM", "RIAT", "EKNU", "SLOD"],
};
