export const t = {
  share: "Share the list",
  duplicate: "Duplicate",
  download: "Download CSV",
  copyOf: (name: string) => `Copy of ${name}`,
  duplicated: "This is now a copy. Save it to keep it.",
  help: "Whoever has the link can play, print and copy this list, but not change it.",
  link: "Link to the list",
  getLink: "Get the link",
  withdraw: "Withdraw the link",
  terms: "Term",
  clues: "Definition",
  separator: ",",
};
