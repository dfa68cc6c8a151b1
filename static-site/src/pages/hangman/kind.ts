import { api, at, body, type Schemas } from "../../api";
import type { GameKind } from "../../game";

export type Game = Schemas["HangmanState"];
export type Round = Schemas["HangmanRound"];
export type Options = Schemas["NewHangman"];

export const BLANK = "____";

export const hangman: GameKind<Game, Options> = {
  name: "hangman",
  start: (options) => body(api.POST("/api/hangman", { body: options })),
  load: (id) => body(api.GET("/api/hangman/{id}", at(id))),
  resign: ({ id }) => body(api.POST("/api/hangman/{id}/submit", at(id))),
  progress: ({ status, score, startedAt, completedAt, challengeId, rounds }) => ({
    over: status === "completed",
    score,
    startedAt,
    completedAt,
    challengeId,
    language: rounds[0]?.language,
  }),
};

export function replay({ id }: Game): Promise<Game> {
  return body(api.POST("/api/hangman/{id}/replay", at(id)));
}

export function recentGames(): Promise<Schemas["RecentHangman"][]> {
  return body(api.GET("/api/hangman/recent"));
}

export function guessLetter({ id }: Game, roundIndex: number, letter: string) {
  return body(api.POST("/api/hangman/{id}/guess", { ...at(id), body: { roundIndex, letter } }));
}

export function askHint({ id }: Game, roundIndex: number, position?: number) {
  return body(api.POST("/api/hangman/{id}/hint", { ...at(id), body: { roundIndex, position } }));
}

/** The game with the round that a move gave back. */
export function withTurn(game: Game, roundIndex: number, turn: Schemas["HangmanTurn"]): Game {
  const rounds = game.rounds.map((round, index) => (index === roundIndex ? turn : round));
  return { ...game, rounds, hintTokensRemaining: turn.hintTokensRemaining };
}
