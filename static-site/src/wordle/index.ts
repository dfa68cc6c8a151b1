// What the Wordle game and its solver share.
export { HardModeOption, LengthOption } from "./options";
export { type Colour, coloursOf, describeRow, keyStates, MAX_ROWS, type Row } from "./rows";
export { askOpener, askReview, askSolver, type Mode, type Question, rowsFromQuery, solverLink } from "./solver";
export { SmallRow, Tile, tileLabel } from "./Tile";
