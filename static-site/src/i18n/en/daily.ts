import { counted } from "./plurals";

export const t = {
  late: "That day is over, so this game is unranked and does not count for your streak.",
  unranked: "This game is unranked.",
  finishToSee: "Finish to see where you stand.",
  place: (rank: string, players: string) => `Place ${rank} of ${players}.`,
  roughPlace: (rank: string, players: string) => `About place ${rank} of ${players}.`,
  aheadOf: (percent: string) => `You are ahead of ${percent} of the day's players.`,
  streak: (current: number, longest: number) =>
    `Daily streak: ${counted(current, "day", "days")}. Longest: ${longest}.`,
  archive: "Earlier days",
};
