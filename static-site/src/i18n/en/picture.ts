export const t = {
  picture: "Picture clue",
  missing: "(No picture)",
  add: "Add pictures",
  change: "Change pictures",
};
