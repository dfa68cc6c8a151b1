import type { Schemas } from "../../api";
import { standardGame } from "../../game";

export type Game = Schemas["RecallState"];
export type DoneCard = Schemas["RecallDoneCard"];
export type Options = Omit<Schemas["NewRecall"], "type">;

export const recall = standardGame<Game, Options>("recall");

export const languageOf = (game: Game) => game.word_language ?? game.language;

export const isWon = ({ points }: DoneCard) => points > 0;
