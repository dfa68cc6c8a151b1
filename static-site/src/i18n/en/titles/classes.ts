export const t = {
  title: "Classes",
  blurb: "Set homework for a class, and see everyone’s marks.",
};
