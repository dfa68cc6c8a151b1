import type { TargetedInputEvent } from "preact";
import { t } from "#text/pages/crossword";
import { type Cell, sameCell } from "../../game/cells";
import { languageName } from "../../i18n";
import { capitals, isInAlphabet, typeInField } from "../../keyboard";
import { Icon, toast } from "../../ui";
import { type Clue, cellsOf, clueAt, type Game, isSettled, nameOf, placeIn } from "./clues";
import type { Cursor } from "./useCursor";
import { useOverflow } from "./useOverflow";
import type { TypedLetters } from "./useTypedLetters";

interface Props {
  game: Game;
  cursor: Cursor;
  typedLetters: TypedLetters;
  isWrong(clue: Clue): boolean;
  onType(letters: string[]): void;
  onErase(): void;
  onKeyDown(event: KeyboardEvent): void;
}

// Not modifier letters, which is what a dead key shows while it waits.
const LETTER = /(?!\p{Lm})[\p{L}\p{N}]\p{M}*/gu;

/** The grid. Each cell has a real input under its letter, so that a phone offers its own keyboard. */
export function Squares({ game, cursor, typedLetters, isWrong, onType, onErase, onKeyDown }: Props) {
  const playing = game.status === "in_progress";
  const cells = game.clues.flatMap(cellsOf);
  const rows = span(cells.map(({ row }) => row));
  const cols = span(cells.map(({ col }) => col));
  const wrongCells = game.clues.filter(isWrong).flatMap(cellsOf);
  const scroller = useOverflow();
  const wordLanguage = game.word_language ?? game.language;
  const onShippedKeyboard = game.alphabet_only && wordLanguage === game.language;
  const canBeRight = (letter: string) => !onShippedKeyboard || isInAlphabet(letter, game.language);

  // Phone keyboards name no key, so the letter is read from what the input gained.
  function onInput(
    { currentTarget: input, inputType, isComposing }: TargetedInputEvent<HTMLInputElement>,
    old: string,
  ) {
    const gained = input.value === old ? old : input.value.replace(old, "");
    const letters = capitals(gained, wordLanguage, game.alphabet).normalize().match(LETTER);
    if (!letters && isComposing) return;
    input.value = old;
    if (letters?.every(canBeRight)) onType(letters);
    else if (letters) toast(t.otherAlphabet(languageName(game.language)));
    else if (inputType.startsWith("delete")) onErase();
  }

  function square(cell: Cell) {
    const clue = clueAt(game, cell, cursor.clue.direction);
    if (!clue) return <td key={cell.col} />;
    const letter = game.solution?.[cell.row]?.[cell.col] ?? typedLetters.letterAt(cell);
    const settled = isSettled(game, cell);
    const current = playing && sameCell(cell, cursor.cell);
    const states = {
      square: true,
      current,
      inWord: playing && placeIn(cursor.clue, cell) >= 0,
      settled,
      revealed: game.revealed.some((each) => sameCell(each, cell)),
      wrong: playing && !settled && wrongCells.some((each) => sameCell(each, cell)),
      circled: game.circled?.some((each) => sameCell(each, cell)),
      missed: !playing && !settled,
    };
    return (
      <td
        key={cell.col}
        class={Object.entries(states)
          .flatMap(([name, on]) => (on ? [name] : []))
          .join(" ")}
      >
        <small aria-hidden="true">{game.clues.find((each) => sameCell(each, cell))?.number}</small>
        <span aria-hidden={playing} style={{ "--letters": letter.match(LETTER)?.length }}>
          {letter}
        </span>
        {playing && (
          <input
            type="text"
            value={letter}
            tabIndex={current ? 0 : -1}
            data-autofocus={current || undefined}
            aria-label={
              t.cell(nameOf(clue), placeIn(clue, cell) + 1, clue.length) + (states.circled ? `, ${t.circled}` : "")
            }
            aria-describedby={current ? "crossword-clue" : undefined}
            aria-invalid={states.wrong}
            autocomplete="off"
            autocapitalize="characters"
            autocorrect="off"
            spellcheck={false}
            onMouseDown={(event) => event.preventDefault()}
            onClick={(event) => {
              const resuming = current && document.activeElement !== event.currentTarget;
              event.currentTarget.focus();
              if (!resuming) cursor.tap(cell);
            }}
            onInput={(event) => onInput(event, letter)}
            onKeyDown={(event) => {
              if (onShippedKeyboard) typeInField(event, game.language);
              onKeyDown(event);
            }}
          />
        )}
      </td>
    );
  }

  return (
    <>
      {scroller.overflows && (
        <p class="crossword-scrolls muted">
          <Icon name="left" />
          {t.scrolls}
          <Icon name="right" />
        </p>
      )}
      <div
        ref={scroller.ref}
        class="crossword-grid"
        dir={game.right_to_left ? "rtl" : undefined}
        tabIndex={playing ? undefined : 0}
        style={{ "--rows": rows.length, "--cols": cols.length }}
      >
        <table
          class={cells.length > rows.length * cols.length ? "dense" : undefined}
          aria-label={t.grid}
          lang={wordLanguage}
        >
          <tbody>
            {rows.map((row) => (
              <tr key={row}>{cols.map((col) => square({ row, col }))}</tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

/** Every whole number from the least of these to the greatest. */
function span(numbers: number[]): number[] {
  const least = Math.min(...numbers);
  return Array.from({ length: Math.max(...numbers) - least + 1 }, (_, offset) => least + offset);
}
