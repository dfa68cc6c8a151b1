export { capitals, keyFor } from "./alphabets";
export { Keyboard, type KeyState } from "./Keyboard";
export { isInAlphabet } from "./layouts";
export { MissingKeys } from "./MissingKeys";
export { typeInField } from "./typeInField";
export { type Arrow, type KeyHandlers, useKeys } from "./useKeys";
