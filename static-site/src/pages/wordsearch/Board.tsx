import { useRef, useState } from "preact/hooks";
import { t } from "#text/pages/wordsearch";
import type { Schemas } from "../../api";
import { guess, hint, type Session } from "../../game";
import { type Cell, sameCell } from "../../game/cells";
import { capitalized } from "../../i18n";
import { capitals, isInAlphabet, typeInField } from "../../keyboard";
import { Picture } from "../../pictures/Picture";
import { announce, Button, IconButton, shake, toast } from "../../ui";
import { hueOf, LetterGrid } from "./LetterGrid";

type Game = Schemas["WordSearchState"];

/** Above this size, the cells of a phone's grid are small enough to want enlarging. */
const ROOMY_SIZE = 12;

export function Board({ game, session }: { game: Game; session: Session<Game> }) {
  const [selection, setSelection] = useState<Cell[]>([]);
  const [unjudged, setUnjudged] = useState<Cell[][]>([]);
  const [zoomed, setZoomed] = useState(false);
  const play = useRef<HTMLDivElement>(null);
  const playing = game.status === "in_progress";
  const unaided = game.challenge_id !== undefined;
  const spell = (cells: Cell[]) => cells.map(({ row, col }) => game.grid[row]?.[col]).join("");

  async function submit(move: Schemas["WordSearchGuess"], letters: string) {
    const reply = await session.move(guess(move));
    if (reply?.correct) {
      announce(t.hit(reply.word ?? letters, reply.words.length - reply.score));
    } else if (reply) {
      const spellings = [letters, [...letters].reverse().join("")];
      const known = reply.words.find((word) => word.found && spellings.includes(word.text));
      toast(known ? t.again(known.text) : (reply.check_accent ? t.checkAccent : t.miss)(letters));
      shake(play.current?.firstElementChild);
    }
  }

  async function submitCells(cells: Cell[]) {
    setSelection([]);
    setUnjudged((lines) => [...lines, cells]);
    await submit({ cells }, spell(cells));
    setUnjudged((lines) => lines.filter((line) => line !== cells));
  }

  async function askForHint() {
    const reply = await session.move(hint());
    const word = reply?.words.find((each, index) => each.hint && !sameCell(each.hint, game.words[index]?.hint));
    if (word?.hint) toast(t.hinted(word.text, word.hint.row + 1, word.hint.col + 1));
  }

  return (
    <div class="wordsearch">
      <div ref={play} class="wordsearch-play">
        <LetterGrid
          game={game}
          zoomed={zoomed}
          selection={playing ? selection : []}
          unjudged={unjudged}
          spell={spell}
          onSelect={setSelection}
          onSubmit={submitCells}
        />
        {playing && (
          <div class="wordsearch-selection">
            <Button variant="primary" disabled={selection.length === 0} onClick={() => submitCells(selection)}>
              {t.submitSelection}
            </Button>
            <Button disabled={selection.length === 0} onClick={() => setSelection([])}>
              {t.clear}
            </Button>
            {game.board_size > ROOMY_SIZE && (
              <IconButton icon="zoom" label={t.zoom} aria-pressed={zoomed} onClick={() => setZoomed(!zoomed)} />
            )}
          </div>
        )}
      </div>
      <WordList game={game} onHint={playing && !unaided ? askForHint : undefined} />
      {playing && !unaided && (
        <TypedGuess
          game={game}
          onSubmit={(word) => submit({ word }, capitals(word, game.word_language, game.alphabet))}
        />
      )}
    </div>
  );
}

function WordList({ game, onHint }: { game: Game; onHint?(): void }) {
  const { words, score, status } = game;
  return (
    <section class="wordsearch-words card">
      <header>
        <div>
          <h2>{capitalized(game.category)}</h2>
          <p class="muted">{t.progress(score, words.length)}</p>
        </div>
        {onHint && (
          <IconButton
            icon="hint"
            label={t.hint}
            disabled={words.every((word) => word.found || word.hint)}
            onClick={onHint}
          />
        )}
      </header>
      <ul
        lang={game.word_language ?? game.language}
        dir={game.right_to_left ? "rtl" : undefined}
        style={{ "--longest": Math.max(...words.map(({ display }) => display.length)) }}
      >
        {words.map(({ text, display, picture, found }, index) => (
          <li
            key={text}
            class={found ? `found ${hueOf(index)}` : undefined}
            data-clue={found || picture ? undefined : display}
          >
            {picture && (
              <>
                <Picture id={picture} />{" "}
              </>
            )}
            {found ? (
              <s>{display}</s>
            ) : picture && status !== "completed" ? (
              `(${text.match(/\P{M}/gu)?.length})`
            ) : (
              display
            )}
            {(found || status === "completed") && <span class="visually-hidden">, {found ? t.found : t.missed}</span>}
          </li>
        ))}
      </ul>
    </section>
  );
}

function TypedGuess({ game, onSubmit }: { game: Game; onSubmit(word: string): void }) {
  const { words, language, word_language: wordLanguage = language } = game;
  const alphabetOnly =
    wordLanguage === language && words.every(({ text }) => [...text].every((letter) => isInAlphabet(letter, language)));
  const [typed, setTyped] = useState("");
  function submit(event: Event) {
    event.preventDefault();
    if (typed.trim()) onSubmit(typed.trim());
    setTyped("");
  }
  return (
    <form class="wordsearch-typed" onSubmit={submit}>
      <input
        type="text"
        lang={wordLanguage}
        dir="auto"
        aria-label={t.typeWord}
        placeholder={t.typeWord}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        maxLength={80}
        value={typed}
        onKeyDown={(event) => alphabetOnly && typeInField(event, language)}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <Button type="submit">{t.submit}</Button>
    </form>
  );
}
