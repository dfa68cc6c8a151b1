export const t = {
  lead: "Start from your word list. Print it as puzzles, set it as an assignment, or play it live in class.",
};
