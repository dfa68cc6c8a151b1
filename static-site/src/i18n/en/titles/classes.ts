export const t = {
  title: "Classes",
  blurb: "Set assignments for a class, and see everyone’s marks.",
};
