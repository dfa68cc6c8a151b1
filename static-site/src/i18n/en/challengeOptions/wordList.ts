export const t = {
  ownList: "Make a list of your own words",
  words: "Words",
  boardSize: "Board size",
  partOfList: (count: number, all: number) => `The puzzle will have ${count} of this list’s ${all} words.`,
  tooLong: (words: string) => `Too long for this board: ${words}.`,
};
