export const t = {
  keyboard: "Keyboard",
  enter: "Enter",
  backspace: "Backspace",
  left: "Left",
  right: "Right",
  states: { correct: "correct", present: "in another place", absent: "not in the word" },
};
