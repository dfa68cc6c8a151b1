export const t = {
  diagonal: "Diagonal words",
  reverse: "Backward words",
};
