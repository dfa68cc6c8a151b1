export { Keyboard, type KeyState } from "./Keyboard";
export { type Arrow, type KeyHandlers, useKeys } from "./useKeys";
