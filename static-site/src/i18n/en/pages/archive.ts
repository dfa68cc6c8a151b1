export const t = {
  intro: "Play any day's puzzle. One played after its day is unranked.",
  game: "Game",
  earlier: "Earlier month",
  later: "Later month",
  marks: { finished: "finished", late: "finished late", playing: "in progress", gave_up: "given up" },
};
