import "./game.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/game";
import { ChallengeBanner } from "../challenges/ChallengeBanner";
import type { Speakable } from "../speech/SpeechBar";
import { ConfirmDialog, Dialog, ErrorNotice, IconButton, useRemembered } from "../ui";
import { onDemand } from "../ui/onDemand";
import { Completion, type Outcome } from "./Completion";
import { Lobby, type LobbyProps } from "./Lobby";
import { Rules } from "./Rules";
import { Timer } from "./Timer";

const ShareButton = onDemand(async () => (await import("../challenges/ShareButton")).ShareButton);
const SpeechBar = onDemand(async () => (await import("../speech/SpeechBar")).SpeechBar);

interface Props<Game> extends LobbyProps<Game> {
  /** What the completion banner says of a finished game. */
  outcome(game: Game): Outcome;
  /** For a game with clues: the language to speak in, and the words to pronounce. */
  speech?(game: Game): Speakable;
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
  const [speaking, setSpeaking] = useRemembered("speech", false);
  const speechToggle = props.speech && session.stage === "playing" && (
    <IconButton icon="speaker" label={t.speech} aria-pressed={speaking} onClick={() => setSpeaking(!speaking)} />
  );

  // A change of stage unmounts the focused button, so the focus moves to the new content.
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
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus where it is
    <div
      ref={frame}
      class={`game-frame hue-${page.card?.hue} ${narrow && game ? "narrow" : ""}`}
      onMouseDown={keepFocusOnBoard}
    >
      {game && progress ? (
        <>
          <TitleBar {...props} tools={[props.tools, speechToggle]} />
          {speaking && props.speech && (
            <div hidden={progress.over}>
              <SpeechBar key={game.id} {...props.speech(game)} />
            </div>
          )}
          {progress.over && (
            <Completion {...outcome(game)} progress={progress} onPlayAgain={session.playAgain}>
              {shareable && <ShareButton key={game.id} game={game} challengeId={challengeId} />}
            </Completion>
          )}
          {challengeId && (
            <ChallengeBanner key={challengeId} challengeId={challengeId} over={progress.over} score={progress.score} />
          )}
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

/** A clicked control around the board takes no focus, or the Enter meant for the game would press it again. */
function keepFocusOnBoard(event: MouseEvent): void {
  const controls = ".game-tools > button, .challenge-banner > summary, .game-failure button";
  if (event.target instanceof Element && event.target.closest(controls)) event.preventDefault();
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
