export const t = {
  title: "Join a class",
  blurb: "Type the code on your card or on the board.",
};
