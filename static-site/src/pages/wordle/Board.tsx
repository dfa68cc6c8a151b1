import { useRef } from "preact/hooks";
import { t } from "#text/pages/wordle";
import type { Schemas } from "../../api";
import { hint, type Session } from "../../game";
import { capitals, Keyboard, keyFor, useKeys } from "../../keyboard";
import { Button, shake, toast } from "../../ui";
import { keyStates, MAX_ROWS } from "../../wordle";
import { Review } from "./Review";
import { DraftRow, PlayedRow } from "./Rows";
import { useDraft } from "./useDraft";

export type Game = Schemas["WordleState"];

/** Only the list's language knows that a Turkish i is İ, so its letters are put in capitals before the tiles get them. */
function inCapitals(game: Game): Game {
  if (!game.alphabet) return game;
  const upper = (text: string) => capitals(text, game.word_language, game.alphabet);
  return {
    ...game,
    rows: game.rows.map((row) => ({ ...row, guess: upper(row.guess) })),
    hints: game.hints.map((shown) => ({ ...shown, letter: upper(shown.letter) })),
  };
}

export function Board({ game: sent, session }: { game: Game; session: Session<Game> }) {
  const game = inCapitals(sent);
  const { alphabet, word_language: listLanguage } = game;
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
    language: alphabet ? undefined : game.language,
    disabled: over,
    onLetter(capital, typed = capital) {
      const letter = alphabet && listLanguage ? keyFor(typed, listLanguage, alphabet) : capital;
      // Otherwise the next Enter would press whichever button had the focus.
      focusGrid();
      if (letter) draft.type(letter);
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
        dir={game.right_to_left ? "rtl" : undefined}
        aria-label={t.board}
        tabIndex={-1}
        data-autofocus
      >
        {Array.from({ length: over ? game.rows.length : MAX_ROWS }, (_, index) => (
          <li key={index}>{line(index)}</li>
        ))}
      </ol>
      {over ? (
        game.rows.length > 0 && !game.category && <Review game={game} />
      ) : (
        <>
          <Keyboard {...keys} alphabet={alphabet} rightToLeft={game.right_to_left} states={keyStates(game.rows)} />
          <div class="wordle-extras">
            <span class="muted">{[game.category, game.hard_mode && t.hardMode].filter(Boolean).join(" · ")}</span>
            <Button variant="quiet" icon="hint" disabled={game.hints_left === 0} onClick={askForHint}>
              {t.hint(game.hints_left)}
            </Button>
          </div>
        </>
      )}
    </div>
  );
}
