import { api, body, type Schemas } from "../api";
import { gameLink } from "../challenges/games";
import { language } from "../i18n";
import { noteStart } from "./memory";

export type StudyGame = "recall" | "hangman" | "crossword";

/** Starts a game, and gives the address of its page. */
export async function startStudying(type: StudyGame, options: Omit<Schemas["NewRecall"], "type">): Promise<string> {
  const { id } =
    type === "hangman"
      ? await body(api.POST("/api/hangman", { body: options }))
      : await body(api.POST("/api/game/new", { body: { type, language, ...options } as Schemas["NewGame"] }));
  noteStart(options);
  return gameLink(type, `id=${id}`);
}
