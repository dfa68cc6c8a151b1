import { useRef } from "preact/hooks";
import { t } from "#text/pages/wordle";
import type { Schemas } from "../../api";
import { hint, type Session } from "../../game";
import { Keyboard, useKeys } from "../../keyboard";
import { Button, shake, toast } from "../../ui";
import { keyStates, MAX_ROWS } from "../../wordle";
import { Review } from "./Review";
import { DraftRow, PlayedRow } from "./Rows";
import { useDraft } from "./useDraft";

export type Game = Schemas["WordleState"];

export function Board({ game, session }: { game: Game; session: Session<Game> }) {
  const over = game.status === "completed";
  const grid = useRef<HTMLOListElement>(null);
  const draft = useDraft(game, session, () => shake(grid.current?.querySelector(".draft")));
  const { rows, words } = draft;
  // Only rows played on this visit turn over.
  const resumedAt = useRef(game.rows.length).current;

  const focusGrid = () => grid.current?.focus({ preventScroll: true });

  const keys = { language: game.language, onLetter: draft.type, onBackspace: draft.erase, onEnter: draft.submit };
  useKeys({
    ...keys,
    disabled: over,
    onLetter(letter) {
      // Otherwise the next Enter would press whichever button had the focus.
      focusGrid();
      draft.type(letter);
    },
  });

  async function askForHint() {
    focusGrid();
    const shown = (await session.move<Game>(hint()))?.hints.at(-1);
    if (shown) toast(t.hinted(shown.position + 1, shown.letter.toUpperCase()));
  }

  function line(index: number) {
    const row = rows[index];
    if (row) return <PlayedRow row={row} fresh={index >= resumedAt} />;
    const ahead = index - rows.length;
    const hints = ahead === words.length - 1 ? game.hints : [];
    return <DraftRow word={words[ahead]} length={game.word_length} hints={hints} />;
  }

  return (
    <div class="wordle">
      <ol
        ref={grid}
        class="guess-grid wordle-grid"
        style={{ "--length": game.word_length }}
        aria-label={t.board}
        tabIndex={-1}
        data-autofocus
      >
        {Array.from({ length: over ? game.rows.length : MAX_ROWS }, (_, index) => (
          <li key={index}>{line(index)}</li>
        ))}
      </ol>
      {over ? (
        game.rows.length > 0 && <Review game={game} />
      ) : (
        <>
          <Keyboard {...keys} states={keyStates(game.rows)} />
          <div class="wordle-extras">
            <span class="muted">{game.hard_mode && t.hardMode}</span>
            <Button variant="quiet" icon="hint" disabled={game.hints_left === 0} onClick={askForHint}>
              {t.hint(game.hints_left)}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
