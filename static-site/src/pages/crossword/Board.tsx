import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/crossword";
import { useLoad } from "../../api";
import { hint, type Session } from "../../game";
import { arrowStep, sameCell } from "../../game/cells";
import { MissingKeys } from "../../keyboard";
import { Picture } from "../../pictures/Picture";
import { announce, Button, IconButton } from "../../ui";
import { ClueLists } from "./ClueLists";
import { type Clue, type Game, inListOrder, isSettled, nameOf, textOf } from "./clues";
import { Squares } from "./Squares";
import { useChecks } from "./useChecks";
import { useCursor } from "./useCursor";
import { useTypedLetters } from "./useTypedLetters";

interface Props {
  game: Game;
  session: Session<Game>;
}

export function Board({ game, session }: Props) {
  const clues = inListOrder(game);
  const firstClue = clues.find((clue) => !clue.solved) ?? clues[0];
  return firstClue ? <Solving game={game} session={session} firstClue={firstClue} /> : null;
}

function Solving({ game, session, firstClue }: Props & { firstClue: Clue }) {
  const typedLetters = useTypedLetters(game, session);
  const cursor = useCursor(game, firstClue);
  const checks = useChecks(game, session, typedLetters);
  const board = useRef<HTMLDivElement>(null);
  const checkButton = useRef<HTMLButtonElement>(null);
  const playing = game.status === "in_progress";
  const { cell, clue } = cursor;
  const Rebus = useLoad(async () => (game.has_rebus ? import("./RebusDialog") : undefined), []).value?.default;
  const [inRebus, setInRebus] = useState(false);

  // The focus follows the cursor while it is in the grid, and returns there when a clue is picked.
  const wantsFocus = useRef(false);
  useLayoutEffect(() => {
    if (wantsFocus.current || document.activeElement?.closest(".crossword-grid")) {
      board.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    }
    wantsFocus.current = false;
  });

  function pick(chosen: Clue) {
    wantsFocus.current = playing;
    cursor.choose(chosen);
  }

  /** A settled cell takes its own letter and passes on any other, so both a whole word and its gaps can be typed. */
  function type(letters: string[]) {
    const wasFull = checks.isFull();
    let ahead = cursor.ahead;
    for (const letter of letters) {
      const place = ahead.findIndex(
        (each) =>
          !isSettled(game, each) ||
          spellsAlike(typedLetters.letterAt(each), letter, game.word_language ?? game.language),
      );
      const target = ahead[place];
      if (target) typedLetters.write(target, letter);
      ahead = target ? ahead.slice(place + 1) : [];
    }
    const endsWord = ahead.every((each) => isSettled(game, each));
    cursor.moveTo(ahead[0] ?? cursor.ahead.at(-1) ?? cell);
    if (!checks.isFull()) return;
    typedLetters.save();
    // Retyping a word in a full grid passes through wrong words, which must not cost a check.
    if (!wasFull || endsWord) checks.checkAll();
  }

  // A revealed letter can fill the grid too.
  const revealedAtFirst = useRef(game.revealed.length).current;
  useEffect(() => {
    if (!playing || game.revealed.length === revealedAtFirst || !checks.isFull()) return;
    typedLetters.save();
    checks.checkAll();
  }, [game.revealed.length]);

  function erase() {
    const target = typedLetters.letterAt(cell) && !isSettled(game, cell) ? cell : (cursor.behind ?? cell);
    typedLetters.write(target, "");
    cursor.moveTo(target);
  }

  // By the time of the verdict the player may be at work on another clue.
  const latestCursor = useRef(cursor);
  latestCursor.current = cursor;
  async function checkWord() {
    const right = await checks.check(clue);
    const now = latestCursor.current;
    if (right && sameCell(now.cell, cell) && now.clue.direction === clue.direction) now.skip(1);
  }

  /** The cursor moves on, as it does after a typed letter. */
  async function reveal() {
    const place = cursor.ahead.findIndex((each) => !isSettled(game, each));
    const { row, col } = cursor.ahead[place] ?? cell;
    if (place >= 0) cursor.moveTo(cursor.ahead[place + 1] ?? { row, col });
    const reply = await session.move(hint({ cell: { row, col } }));
    if (reply) announce(t.revealed(reply.grid[row]?.[col] ?? ""));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const step = arrowStep(event.key, game.right_to_left);
    if (step) cursor.step(step);
    else if (event.key === " ") cursor.turn();
    else if (event.key === "Enter") checkWord();
    else if (event.key === "Backspace") erase();
    else if (event.key === "Delete") typedLetters.write(cell, "");
    else if (event.key === "Insert") setInRebus(true);
    else if (event.key === "Escape") checkButton.current?.focus();
    // Past the last clue, Tab leaves the grid as usual.
    else if (event.key !== "Tab" || !cursor.skip(event.shiftKey ? -1 : 1, false)) return;
    event.preventDefault();
  }

  // A pressed button leaves the focus in the grid, so a phone's keyboard stays up.
  const keepFocus = { onMouseDown: (event: Event) => event.preventDefault() };

  return (
    <div ref={board} class="crossword">
      <div class="crossword-play">
        {playing && (
          <div class="crossword-clue">
            <IconButton icon="left" label={t.previous} {...keepFocus} onClick={() => cursor.skip(-1)} />
            <div
              data-longest={longestClue(game)}
              class={game.clues.some((each) => each.picture) ? "with-pictures" : undefined}
            >
              <p id="crossword-clue" data-clue={clue.clue}>
                <b>{nameOf(clue)}</b> <Picture id={clue.picture} /> <bdi>{textOf(clue)}</bdi>
              </p>
            </div>
            <IconButton icon="right" label={t.next} {...keepFocus} onClick={() => cursor.skip(1)} />
          </div>
        )}
        <Squares
          {...{ game, cursor, typedLetters, onKeyDown }}
          isWrong={checks.isWrong}
          onType={type}
          onErase={erase}
        />
        {playing && (
          <MissingKeys alphabet={game.alphabet} rightToLeft={game.right_to_left} onLetter={(key) => type([key])} />
        )}
        {playing && (
          <div class="crossword-actions">
            <Button ref={checkButton} variant="primary" {...keepFocus} onClick={checkWord}>
              {t.check}
            </Button>
            {Rebus && (
              <Button {...keepFocus} onClick={() => setInRebus(true)}>
                {t.rebus}
              </Button>
            )}
            {game.challenge_id === undefined && (
              <Button icon="hint" {...keepFocus} onClick={reveal}>
                {t.reveal}
              </Button>
            )}
          </div>
        )}
      </div>
      {Rebus && inRebus && (
        <Rebus
          initial={typedLetters.letterAt(cell)}
          onWrite={(letters) => type([letters])}
          onClose={() => {
            wantsFocus.current = playing;
            setInRebus(false);
          }}
        />
      )}
      <ClueLists game={game} current={playing ? clue : undefined} isWrong={checks.isWrong} onPick={pick} />
    </div>
  );
}

function longestClue({ clues }: Game): string {
  const texts = clues.map((clue) => `${nameOf(clue)} ${textOf(clue)}`);
  return texts.reduce((longest, text) => (text.length > longest.length ? text : longest));
}

/** Whether two letters differ at most by an accent. */
function spellsAlike(first: string, second: string, language: string): boolean {
  return first.localeCompare(second, language, { sensitivity: "base" }) === 0;
}
