export const t = {
  language: "Language of the words",
  none: "Not stated",
  proposal: (name: string) => `Are these words ${name}? Games would then use its alphabet and spelling.`,
  agree: (name: string) => `Yes, ${name}`,
  disagree: "No",
  strict: "Accents must be typed",
  keepArticles: "Keep articles",
  played: "Played as",
  playedIn: (row: number) => `Played as, row ${row}`,
  editAnswers: "Edit what is played",
  mergedInto: (word: string) => `Has the same letters as “${word}”, which is played in its place.`,
  merged: (pairs: string) => `These have the same letters, and appear once: ${pairs}`,
};
