import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { type ApiError, isRefusal, useAction, useLoad } from "../api";
import { describeError } from "../i18n/describeError";
import { noteStart } from "../study/memory";
import { toast } from "../ui";
import type { GameKind, Progress } from "./kinds";
import { resubmitSetup } from "./SetupForm";
import { unfinishedGame } from "./unfinished";
import { useMoves } from "./useMoves";

/** Parameters that ask for something other than the game left unfinished. */
const STARTS_AFRESH = ["list", "document", "game_id"];

/** One page's game, from its setup to Play Again. */
export interface Session<Game, Setup = never> {
  game: Game | undefined;
  progress: Progress | undefined;
  /** `opening` is the wait for a game named in the address; `joining` is a `?game_id=` link. */
  stage: "setup" | "joining" | "opening" | "playing" | "over";
  /** The challenge that the address invites to, or that the game is an attempt at. */
  challengeId: string | undefined;
  /** Whether a start or a move is on its way. */
  busy: boolean;
  /** What went wrong, for the frame to show beside Retry. */
  failure: { error: unknown; retry(): void } | undefined;
  start(setup: Setup): void;
  /**
   * Queues a move. `send` gets the latest state and returns the next, which `move` resolves to.
   * When the server refuses the move, the player is told why and `move` resolves to nothing.
   */
  move<Reply extends Game>(send: (game: Game) => Promise<Reply>): Promise<Reply | undefined>;
  resign(): void;
  /** Switches to another game of this kind, such as a replay. */
  open(id: string): void;
  playAgain(): void;
}

/** The game in play is the one that the address names as `?id=`, so a reload, a bookmark and Back all work. */
export function useGame<Game extends { id: string }, Setup extends object>(
  kind: GameKind<Game, Setup>,
): Session<Game, Setup> {
  const { query, goTo } = useOwnAddress();
  const unfinished = unfinishedGame(kind.name);
  const afresh = STARTS_AFRESH.some((name) => name in query);
  const id = query.id ?? (afresh ? undefined : unfinished.id());

  const [latest, setLatest] = useState<Game>();
  const latestRef = useRef(latest);
  const game = latest?.id === id ? latest : undefined;
  const progress = game && kind.progress(game);

  function show<Shown extends Game>(next: Shown): Shown {
    latestRef.current = next;
    setLatest(next);
    return next;
  }

  function playAgain(): void {
    if (id) unfinished.forget(id);
    setLatest(undefined);
    goTo();
  }

  /** A game that was started on this page is resumed on it, whatever the language of its words. */
  function open(startedId: string): void {
    unfinished.remember(startedId);
    goTo(startedId);
  }

  const opening = useLoad(
    async (stale) => {
      if (!id || game) return;
      const loaded = await kind.load(id);
      if (!stale.aborted) show(loaded);
    },
    [id],
  );

  useLayoutEffect(() => {
    if (!game) return;
    if (query.id !== game.id) goTo(game.id);
    if (progress?.over) return unfinished.forget(game.id);
    // A challenge has its own link to come back by, so it never takes the place of the player's own game.
    const displaces = progress?.challengeId && unfinished.id(progress.language);
    if (!unfinished.has(game.id) && !displaces) unfinished.remember(game.id, progress?.language);
  }, [game?.id, query.id, progress?.over]);

  // A remembered game that has since been deleted is no error of the player's.
  const gone = id !== undefined && !query.id && isRefusal(opening.error);
  useLayoutEffect(() => {
    if (!gone) return;
    unfinished.forget(id);
    opening.reload();
  }, [gone]);

  const starting = useAction();
  const moves = useMoves(id, (refusal: ApiError) => {
    toast(describeError(refusal));
    // The game was ended in another tab.
    if (refusal.code === "game_over") move((stale) => kind.load(stale.id));
  });

  function move<Reply extends Game>(send: (game: Game) => Promise<Reply>): Promise<Reply | undefined> {
    return moves.enqueue(async () => {
      const current = latestRef.current;
      if (!current || current.id !== id) return undefined;
      const reply = await send(current);
      return latestRef.current?.id === id ? show(reply) : undefined;
    });
  }

  function failure() {
    if (game) return moves.stall;
    const [error, retry] = id ? [opening.error, opening.reload] : [starting.error, resubmitSetup];
    return error ? { error, retry } : undefined;
  }

  return {
    game,
    progress,
    stage: progress ? (progress.over ? "over" : "playing") : id ? "opening" : query.game_id ? "joining" : "setup",
    challengeId: progress ? progress.challengeId : query.game_id,
    busy: starting.busy || moves.busy,
    failure: failure(),
    start: (setup) =>
      starting.run(async () => {
        open(show(await kind.start(setup)).id);
        noteStart(setup);
      }),
    move,
    resign: () => move(kind.resign),
    open,
    playAgain,
  };
}

/** A page stays mounted while the next one loads, and must neither read nor change that page's address. */
function useOwnAddress() {
  const { path, query, route } = useLocation();
  const own = useRef({ path, query }).current;
  if (path === own.path) own.query = query;

  function goTo(gameId?: string): void {
    if (location.pathname.replace(/\/+$/, "") !== own.path) return;
    route(gameId ? `${own.path}?id=${encodeURIComponent(gameId)}` : own.path, true);
  }
  return { query: own.query, goTo };
}
