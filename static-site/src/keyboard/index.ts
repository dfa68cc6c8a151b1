export { Keyboard, type KeyState } from "./Keyboard";
export { isInAlphabet } from "./layouts";
export { typeInField } from "./typeInField";
export { type Arrow, type KeyHandlers, useKeys } from "./useKeys";
