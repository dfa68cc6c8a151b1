export const t = {
  practice: "Practice",
  practiceHint: "First what you missed, then what is due, then new terms.",
  practiseMissed: "Practise what I missed",
  passageOrFlag: (term: string) => `${term}: passage, or flag it`,
  noPassage: "The passage was not found.",
  drop: "Flag: leave it out of games",
  bringBack: "Bring it back",
  dropped: "It will be in no more games.",
  review: "Review all terms",
};
