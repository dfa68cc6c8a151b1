export const t = {
  keyboard: "Keyboard",
  enter: "Enter",
  backspace: "Backspace",
  left: "Left",
  right: "Right",
  waitingForServer: "Waiting for the server…",
  states: { correct: "correct", present: "in another place", absent: "not in the word", waiting: "waiting" },
};
