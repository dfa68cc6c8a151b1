import "./game.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Page } from "../app/page";
import { ChallengeBanner, Invitation, ShareButton } from "../challenges";
import { Button, ConfirmDialog, Dialog, ErrorNotice, IconButton, Loading } from "../ui";
import { Completion, type Outcome } from "./Completion";
import { t } from "./messages";
import { Timer } from "./Timer";
import type { Session } from "./useGame";

interface Props<Game> {
  page: Page;
  session: Session<Game>;
  /** The rules, one to an item. They stand beside the setup, and behind the help button in play. */
  howToPlay: ComponentChildren[];
  /** The options of a new game: a `SetupForm`. */
  setup: ComponentChildren;
  /** What the completion banner says of a finished game. */
  outcome(game: Game): Outcome;
  /** More buttons for the title bar. */
  tools?: ComponentChildren;
  /** Whether the game is one column, as Wordle is, and not a board with a list beside it. */
  narrow?: boolean;
  /** Whether a finished game offers its challenge link. True when left out. */
  shareable?: boolean;
  /** The board. It stays on the page when the game is over. */
  children(game: Game): ComponentChildren;
}

/** Everything around a board: its setup, title bar, failures and completion banner. */
export function GameFrame<Game extends { id: string; ranked: boolean }>(props: Props<Game>) {
  const { page, session, outcome, narrow, shareable = true, children } = props;
  const { game, progress, challengeId, failure } = session;
  const frame = useRef<HTMLDivElement>(null);

  // The button that had the focus goes with its stage. The focus moves to what took its place.
  const shown = useRef(false);
  useLayoutEffect(() => {
    const next = [".completion h2", ".game-board [data-autofocus]", ".game-board", "h1"]
      .map((selector) => frame.current?.querySelector<HTMLElement>(selector))
      .find(Boolean);
    if (shown.current) {
      next?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    shown.current = true;
  }, [session.stage, game?.id]);

  return (
    <div ref={frame} class={`game-frame hue-${page.card?.hue} ${narrow && game ? "narrow" : ""}`}>
      {game && progress ? (
        <>
          <TitleBar {...props} />
          {progress.over && (
            <Completion {...outcome(game)} progress={progress} onPlayAgain={session.playAgain}>
              {shareable && <ShareButton key={game.id} game={game} challengeId={challengeId} />}
            </Completion>
          )}
          {challengeId && <ChallengeBanner key={challengeId} challengeId={challengeId} over={progress.over} />}
          <div key={game.id} class="game-board" tabIndex={-1}>
            {children(game)}
          </div>
          {failure && (
            <div class="game-failure">
              <ErrorNotice error={failure.error} onRetry={failure.retry} />
            </div>
          )}
        </>
      ) : (
        <Lobby {...props} />
      )}
    </div>
  );
}

function Lobby<Game>({ page, session, setup, howToPlay }: Props<Game>) {
  const { stage, challengeId, failure } = session;
  if (stage === "opening" && !failure) return <Loading />;
  return (
    <div class="game-lobby">
      <header>
        {page.card && <page.card.Art />}
        <div>
          <h1 tabIndex={-1}>{page.title}</h1>
          <p>{page.card?.blurb}</p>
        </div>
      </header>
      <div class="card stack">
        <ErrorNotice error={failure?.error} onRetry={failure?.retry} />
        {stage === "opening" && <Button onClick={session.playAgain}>{t.newGame}</Button>}
        {stage === "joining" && challengeId && <Invitation key={challengeId} page={page} challengeId={challengeId} />}
        {stage === "setup" && setup}
      </div>
      <section class="stack">
        <h2>{t.howToPlay}</h2>
        <Rules rules={howToPlay} />
      </section>
    </div>
  );
}

function TitleBar<Game>({ page, session, howToPlay, tools }: Props<Game>) {
  const [dialog, setDialog] = useState<"help" | "giveUp">();
  const close = () => setDialog(undefined);
  return (
    <div class="game-title">
      <h1>{page.title}</h1>
      {session.progress?.startedAt && <Timer progress={session.progress} />}
      <div class="game-tools">
        {tools}
        <IconButton icon="help" label={t.howToPlay} onClick={() => setDialog("help")} />
        {session.stage === "playing" && <IconButton icon="flag" label={t.giveUp} onClick={() => setDialog("giveUp")} />}
      </div>
      {dialog === "help" && (
        <Dialog title={t.howToPlay} onClose={close}>
          <Rules rules={howToPlay} />
        </Dialog>
      )}
      {dialog === "giveUp" && (
        <ConfirmDialog title={t.giveUpTitle} action={t.giveUp} onConfirm={session.resign} onClose={close}>
          {t.giveUpHelp}
        </ConfirmDialog>
      )}
    </div>
  );
}

function Rules({ rules }: { rules: ComponentChildren[] }) {
  return (
    <ul class="game-rules">
      {rules.map((rule, index) => (
        <li key={index}>{rule}</li>
      ))}
    </ul>
  );
}
