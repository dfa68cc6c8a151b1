import "./solver.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/solver";
import { href, language } from "../../i18n";
import { Keyboard, type KeyHandlers, useKeys } from "../../keyboard";
import { announce, Button, Checkbox, ErrorNotice, toast } from "../../ui";
import { HardModeOption, LengthOption, tileLabel } from "../../wordle";
import { BoardGrid } from "./BoardGrid";
import {
  type Board,
  erased,
  hasRoom,
  moved,
  newBoard,
  type Place,
  squareAtCursor,
  tapped,
  toBlankLine,
  typed,
  withWord,
} from "./board";
import { OpenerSuggestion } from "./OpenerSuggestion";
import page from "./page";
import { Results } from "./Results";
import { RuledOut, useRuledOut } from "./RuledOut";
import { useAdvice } from "./useAdvice";
import { useKeptBoard } from "./useKeptBoard";

export default function SolverPage() {
  const { board, setBoard, mode, setHardMode, setFamiliar } = useKeptBoard();
  const ruledOut = useRuledOut(board.length);
  const advice = useAdvice(board, mode, ruledOut.words);
  const { cursorRef, focusCursor } = useCursorFocus();

  function update() {
    if (advice.invalidReason) return toast(advice.invalidReason);
    if (!advice.busy) setBoard(toBlankLine);
    advice.ask();
  }

  function tap(place: Place) {
    const next = tapped(board, place);
    if (next.lines !== board.lines) announce(tileLabel(squareAtCursor(next) ?? {}));
    setBoard(next);
  }

  function startOver(length: number) {
    setBoard(newBoard(length));
    advice.clear();
  }

  /** Changes the board and moves the focus to it, so that the next Enter means Update. */
  function editInFocus(change: (board: Board) => Board) {
    setBoard(change);
    focusCursor();
  }

  const keys = (edit: typeof editInFocus): KeyHandlers & { language: typeof language } => ({
    language,
    onLetter: (letter) => edit((current) => typed(current, letter)),
    onBackspace: () => edit(erased),
    onArrow: (arrow) => edit((current) => moved(current, arrow)),
    onEnter: update,
  });
  useKeys(keys(editInFocus));

  const play = hasRoom(board) ? (word: string) => editInFocus((current) => withWord(current, word)) : undefined;

  return (
    <div class="solver">
      <header>
        <h1>{page.title}</h1>
        <a href={href("/")}>{t.backToGame}</a>
      </header>
      <div class="solver-input">
        <BoardGrid board={board} conflicts={advice.conflicts} cursorRef={cursorRef} onTap={tap} />
        <div class="solver-actions">
          <Button variant="primary" disabled={advice.invalidReason !== undefined} busy={advice.busy} onClick={update}>
            {t.updateButton}
          </Button>
          <Button onClick={() => startOver(board.length)}>{t.clear}</Button>
        </div>
        <p id="solver-tap-hint" class="solver-hint">
          {t.tapHint}
          <span class="solver-key-hint"> {t.keyHint}</span>
        </p>
        <Keyboard {...keys(setBoard)} />
      </div>
      <div class="stack">
        <ErrorNotice error={advice.error} onRetry={update} />
        {advice.answered ? (
          <Results
            question={advice.answered.question}
            reply={advice.answered.reply}
            conflicts={advice.conflicts}
            stale={advice.stale}
            onPlay={play}
          />
        ) : (
          <OpenerSuggestion length={board.length} mode={mode} onPlay={play} />
        )}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the options inside it */}
        <div class="card solver-options" onKeyDown={(event) => event.key === "Enter" && !event.repeat && update()}>
          <LengthOption value={board.length} onChange={startOver} />
          <HardModeOption value={mode.hardMode} onChange={setHardMode} />
          <Checkbox label={t.familiar} hint={t.familiarHint} checked={mode.familiar} onChange={setFamiliar} />
        </div>
        <RuledOut {...ruledOut} />
      </div>
    </div>
  );
}

/** `focusCursor` takes effect after the next render, when the cursor has reached its new square. */
function useCursorFocus() {
  const cursorRef = useRef<HTMLDivElement>(null);
  const [requests, setRequests] = useState(0);
  useLayoutEffect(() => {
    if (requests > 0) cursorRef.current?.focus();
  }, [requests]);
  return { cursorRef, focusCursor: () => setRequests((count) => count + 1) };
}
