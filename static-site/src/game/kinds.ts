import { ApiError, api, at, body, type Schemas } from "../api";
import { type Language, language } from "../i18n";

/** What the frame shows of any game. */
export interface Progress {
  over: boolean;
  score?: number;
  startedAt?: string;
  completedAt?: string | null;
  challengeId?: string;
  /** The language of its words. */
  language?: Language;
}

/** How one kind of game is started, read and ended. */
export interface GameKind<Game extends { id: string }, Setup> {
  name: string;
  start(setup: Setup): Promise<Game>;
  load(id: string): Promise<Game>;
  resign(game: Game): Promise<Game>;
  progress(game: Game): Progress;
}

type State = Schemas["GameState"];

/** A kind of game that is played under /api/game. It starts in the page's language. */
export function standardGame<Game extends State, Setup extends object>(type: Game["type"]): GameKind<Game, Setup> {
  return {
    name: type,
    start: (setup) =>
      asState(type, api.POST("/api/game/new", { body: { type, language, ...setup } as Schemas["NewGame"] })),
    load: (id) => asState(type, api.GET("/api/game/{id}", at(id))),
    resign: (game) => asState(type, api.POST("/api/game/{id}/resign", at(game.id))),
    progress: (game) => ({
      over: game.status === "completed",
      score: game.score,
      startedAt: game.started_at,
      completedAt: game.completed_at,
      challengeId: game.challenge_id,
      language: game.language,
    }),
  };
}

/** A move for `session.move`. */
export function guess(move: Schemas["Guess"], options: { keepalive?: boolean } = {}) {
  return <Game extends State>(game: Game) =>
    asState<Game>(game.type, api.POST("/api/game/{id}/guess", { ...at(game.id), ...options, body: move }));
}

/** A move for `session.move`. */
export function hint(request: Schemas["Hint"] = {}) {
  return <Game extends State>(game: Game) =>
    asState<Game>(game.type, api.POST("/api/game/{id}/hint", { ...at(game.id), body: request }));
}

async function asState<Game extends State>(type: Game["type"], call: Promise<{ data?: State }>): Promise<Game> {
  const state = await body(call);
  if (state.type !== type) throw new ApiError(404, "other_game");
  return state as Game;
}
