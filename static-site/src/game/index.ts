export { GameFrame } from "./GameFrame";
export { type GameKind, guess, hint, standardGame } from "./kinds";
export { LeftOutNotice } from "./LeftOutNotice";
export { SetupForm } from "./SetupForm";
export { type Source, SourcePicker, sourceFields, useSource } from "./SourcePicker";
export { type Session, useGame } from "./useGame";
export { WordGridSetup } from "./WordGridSetup";
