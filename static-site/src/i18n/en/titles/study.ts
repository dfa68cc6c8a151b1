export const t = {
  title: "Study",
  blurb: "Learn a whole chapter or list, with practice that remembers.",
};
