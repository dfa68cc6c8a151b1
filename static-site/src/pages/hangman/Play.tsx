import { useEffect, useRef, useState } from "preact/hooks";
import { t as keyboardText } from "#text/keyboard";
import { t } from "#text/pages/hangman";
import type { Schemas } from "../../api";
import type { Session } from "../../game";
import { OTHER_TERM } from "../../game/otherTerm";
import { alphabetOf, languageName } from "../../i18n";
import { Keyboard, type KeyState, keyFor, useKeys } from "../../keyboard";
import { Picture } from "../../pictures/Picture";
import { TermOrigin } from "../../study/TermOrigin";
import { announce, Button, Notice, toast } from "../../ui";
import { HintChooser } from "./HintChooser";
import { askHint, type Game, guessLetter, hangman, type Round, withTurn } from "./kind";
import { Lives } from "./Lives";
import { Slots } from "./Slots";
import { clueOf, describe, readable, verdict } from "./speech";
import { usePressedKeys } from "./usePressedKeys";

const OVERLAY_MS = 2000;
/** Beyond this many characters a clue is set smaller, to keep the keyboard in view. */
const LONG_CLUE = 120;

/** The Hint button waits for its answer as a key does. */
const HINT = "hint";

type Move = (game: Game, round: Round) => Promise<Schemas["HangmanTurn"] | undefined> | undefined;

const firstOpenRound = ({ rounds }: Game) => rounds.findIndex((round) => !round.roundComplete);

export function Play({ game, session }: { game: Game; session: Session<Game> }) {
  const [choosing, setChoosing] = useState(false);
  // It stays on a round that has just ended, for as long as the overlay shows.
  const [index, setIndex] = useState(() => firstOpenRound(game));
  const round = game.rounds[index] as Round;
  const lives = game.livesPerTerm - round.wrongGuesses;
  const pressed = usePressedKeys();
  const held = pressed.slow || session.failure !== undefined;

  const refresh = () => session.move(({ id }) => hangman.load(id));

  /** Keys can be pressed faster than replies come, so a queued move that no longer applies is dropped. */
  async function play(move: Move) {
    const accepted = await session.move(async (latest) => {
      const before = latest.rounds[index];
      const turn = before && !before.roundComplete ? await move(latest, before) : undefined;
      if (!turn) return latest;
      announce(describe(turn, latest.livesPerTerm));
      return withTurn(latest, index, turn);
    });
    // Only moves made in another tab can get one of these refused.
    if (!accepted) refresh();
  }

  function guess(letter: string) {
    if (held || round.guessedLetters.includes(letter)) return;
    pressed.press(letter, () =>
      play((latest, { guessedLetters }) =>
        guessedLetters.includes(letter) ? undefined : pressed.send(letter, () => guessLetter(latest, index, letter)),
      ),
    );
  }

  function offerHint({ currentTarget: button }: { currentTarget: HTMLElement }) {
    // The dialog gives the focus back where it was, and the button will be disabled by then.
    button.closest<HTMLElement>(".game-board")?.focus({ preventScroll: true });
    setChoosing(!held);
  }

  function hint(position?: number) {
    setChoosing(false);
    if (held) return;
    pressed.press(HINT, () =>
      play((latest, { hintUsed }) =>
        hintUsed ? undefined : pressed.send(HINT, () => askHint(latest, index, position)),
      ),
    );
  }

  // No `language`: it would turn a key of the other layout into a letter of this one, and that could cost a life.
  useKeys({
    disabled: round.roundComplete,
    onLetter(capital, typed = capital) {
      const letter = game.wordLanguage
        ? keyFor(typed, game.wordLanguage, game.alphabet)
        : [capital, capital.normalize("NFD").charAt(0)].find((each) => alphabetOf(round.language).includes(each));
      if (letter) guess(letter);
      else toast(t.otherAlphabet(languageName(game.wordLanguage ?? round.language)));
    },
  });

  const next = useRef(index);
  next.current = firstOpenRound(game);
  useEffect(() => {
    if (!round.roundComplete) return announce(`${t.termOf(index + 1, game.rounds.length)}. ${readable(round)}`);
    // The server shows another term in a clue once its round has ended.
    if (game.rounds[next.current]?.definition.includes(OTHER_TERM)) refresh();
    const overlay = setTimeout(() => (next.current < 0 ? session.resign() : setIndex(next.current)), OVERLAY_MS);
    return () => clearTimeout(overlay);
  }, [index, round.roundComplete]);

  const lastTerm = round.term ?? game.rounds[index - 1]?.term;
  const noHint = game.hintTokensRemaining === 0 || round.hintUsed || round.roundComplete;
  return (
    <div class="hangman">
      <Steps game={game} current={index} />
      <div key={index} class="hangman-round card">
        <div class={`hangman-clue ${round.definition.length > LONG_CLUE ? "long" : ""}`}>
          <small>{t.levels[round.difficulty]}</small>
          <Picture large id={round.picture} />
          <p dir="auto" data-clue={round.definition}>
            {clueOf(round)}
          </p>
        </div>
        <Slots game={game} round={round} />
        <div class="hangman-lives">
          <Lives all={game.livesPerTerm} left={lives} />
          <Button icon="hint" disabled={noHint} aria-label={t.hintLabel(game.hintTokensRemaining)} onClick={offerHint}>
            {t.hint} <b>{game.hintTokensRemaining}</b>
          </Button>
        </div>
      </div>
      <div class="hangman-keys">
        <Keyboard
          language={round.language}
          alphabet={game.wordLanguage ? game.alphabet : undefined}
          rightToLeft={game.rightToLeft}
          states={keyStates(round, pressed.letters)}
          once
          disabled={round.roundComplete || held}
          onLetter={guess}
        />
        <p class="hangman-waiting muted" role="status">
          {pressed.slow && keyboardText.waitingForServer}
        </p>
        {round.roundComplete && (
          <div class={`hangman-overlay ${round.roundWon ? "won" : "lost"}`}>
            <p>{verdict(round)}</p>
          </div>
        )}
      </div>
      {index === 0 && <Warnings game={game} />}
      {lastTerm && <TermOrigin key={lastTerm} gameId={game.id} term={lastTerm} documentIds={game.documentIds} />}
      {choosing && (
        <HintChooser round={round} rightToLeft={game.rightToLeft} onChoose={hint} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}

function Steps({ game: { rounds }, current }: { game: Game; current: number }) {
  const points = rounds.reduce((sum, { roundScore = 0 }) => sum + roundScore, 0);
  const stateOf = ({ roundComplete, roundWon }: Round) => (roundComplete ? (roundWon ? "won" : "lost") : "open");
  return (
    <div class="hangman-steps">
      <h2>{t.termOf(current + 1, rounds.length)}</h2>
      <p>{t.points(points)}</p>
      <div aria-hidden="true">
        {rounds.map((round, index) => (
          <i key={index} class={`${stateOf(round)} ${index === current ? "current" : ""}`} />
        ))}
      </div>
    </div>
  );
}

function Warnings({ game: { warningCodes, difficulty } }: { game: Game }) {
  // A mixed game has no requested level to compare with.
  const shown = warningCodes.filter((code) => code !== "level_filled" || difficulty !== "mixed");
  return shown.length > 0 ? <Notice>{shown.map((code) => t.warnings[code]).join(" ")}</Notice> : null;
}

function keyStates({ guessedLetters, wrongLetters }: Round, waiting: string[]): Record<string, KeyState> {
  return Object.fromEntries([
    ...waiting.map((letter) => [letter, "waiting"]),
    ...guessedLetters.map((letter) => [letter, wrongLetters.includes(letter) ? "absent" : "correct"]),
  ]);
}
