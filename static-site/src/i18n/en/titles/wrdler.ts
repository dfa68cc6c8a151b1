export const t = {
  title: "Wrdler",
  blurb: "Six words lie under the waves. Name them before they surface.",
  art: [" WAVE ", "  E  F", "C R L ", "  I E "],
};
