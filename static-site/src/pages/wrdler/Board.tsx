import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/wrdler";
import type { Schemas } from "../../api";
import { guess, type Session } from "../../game";
import type { Cell } from "../../game/cells";
import { announce } from "../../ui";
import { CellGrid } from "./CellGrid";
import { FreeLetters, LetterPicker } from "./FreeLetters";
import { GameOver } from "./GameOver";
import { GuessForm } from "./GuessForm";
import { WRONG_GUESS_LIMIT } from "./limits";
import { ScorePanel } from "./ScorePanel";
import type { Settings } from "./Settings";
import { playEffect } from "./sound";

type Game = Schemas["WrdlerState"];

interface Props {
  game: Game;
  session: Session<Game>;
  settings: Settings;
}

export function Board({ game, session, settings }: Props) {
  const over = game.status === "completed";
  const ocean = useRef<HTMLDivElement>(null);
  const [choosingLetter, setChoosingLetter] = useState(false);

  // The game-over dialog is not shown for a game that was already over when opened.
  const wasOver = useRef(over).current;
  const [showVerdict, setShowVerdict] = useState(false);
  useEffect(() => setShowVerdict(over && !wasOver), [over]);

  /** Sends a move, and tells the player what came of it. */
  async function play(move: Schemas["WrdlerGuess"], describe: (after: Game) => string) {
    let before = game;
    const after = await session.move((latest) => {
      before = latest;
      return guess(move)(latest);
    });
    if (!after) return undefined;
    const solved = after.words.filter(({ row }) => !before.words.some((word) => word.row === row));
    announce([describe(after), ...solved.map(({ text, points }) => t.solved(text, points))].join(" "));
    if (settings.sounds) playEffect(solved.length > 0 ? "solved" : after.correct ? "hit" : "miss");
    return after;
  }

  const focusSea = () => ocean.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();

  function reveal(cell: Cell) {
    return play({ cell }, ({ grid }) => t.revealed(grid[cell.row]?.[cell.col] ?? ""));
  }

  function spend(letter: string) {
    setChoosingLetter(false);
    focusSea();
    return play({ letter }, ({ correct }) => (correct ? t.letterFound(letter) : t.letterMissing(letter)));
  }

  async function guessWord(word: string) {
    const after = await play({ word }, (next) =>
      next.correct ? t.right : t.wrong(word, next.incorrect_guesses.length, WRONG_GUESS_LIMIT),
    );
    if (after?.status === "in_progress" && !after.can_guess) focusSea();
    return after;
  }

  return (
    <div class="wrdler">
      <div ref={ocean} class="wrdler-ocean">
        {!over && <FreeLetters game={game} choosing={choosingLetter} onChoosing={setChoosingLetter} />}
        <CellGrid game={game} onReveal={reveal} />
      </div>
      <div class="wrdler-side">
        {!over && <LetterPicker game={game} choosing={choosingLetter} onLetter={spend} />}
        <div class="stack">
          {!over && (
            <GuessForm
              game={game}
              takesKeys={!choosingLetter}
              stalled={session.failure !== undefined}
              onGuess={guessWord}
            />
          )}
          <ScorePanel game={game} showWrongGuesses={settings.wrongGuesses} />
        </div>
      </div>
      {showVerdict && <GameOver game={game} onPlayAgain={session.playAgain} onClose={() => setShowVerdict(false)} />}
    </div>
  );
}
