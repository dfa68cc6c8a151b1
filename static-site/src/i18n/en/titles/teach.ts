export const t = {
  title: "Teach",
};
