import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, at, body, useLoad } from "../../api";
import type { GameType } from "../../challenges/games";
import { SourcePicker, sourceFields, useSource } from "../../game/SourcePicker";
import { href } from "../../i18n";
import { Checkbox, Notice, Slider } from "../../ui";
import { t } from "./messages";

const LARGEST_BOARD = 20;
const MOST_WORDS = 30;
const MOST_TERMS = 15;

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, Math.ceil(value)));

const cellsFor = (term: string) => term.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

/** The controls for a type of puzzle, and the options of a new game that they come to. */
export function usePuzzleOptions(type: GameType): { fields: ComponentChildren; options: object } {
  const { query } = useLocation();
  const [source, setSource] = useSource();
  const [words, setWords] = useState(8);
  const [size, setSize] = useState(12);
  const [diagonal, setDiagonal] = useState(query.diagonal !== "false");
  const [reverse, setReverse] = useState(query.reverse !== "false");
  const [length, setLength] = useState(5);

  // A teacher's own list is meant to be played whole, so the sliders start where all of it has room.
  const list = useLoad(
    async (stale) => {
      if (!source.listId) return [];
      const { entries } = await body(api.GET("/api/lists/{id}", at(source.listId)));
      if (stale.aborted) return [];
      const lengths = entries.slice(0, MOST_WORDS).map(({ term }) => cellsFor(term));
      const letters = lengths.reduce((sum, each) => sum + each, 0);
      setWords(clamp(lengths.length, 3, MOST_WORDS));
      setSize(clamp(Math.max(...lengths, Math.sqrt(2.5 * letters)), 10, LARGEST_BOARD));
      return entries.map(({ term }) => term);
    },
    [source.listId],
  );

  const terms = list.value ?? [];
  const tooLong = terms.filter((term) => cellsFor(term) > size);

  const fromWords = (most: number) => (
    <>
      <SourcePicker value={source} onChange={setSource} />
      <a href={href("/make")}>{t.ownList}</a>
      <Slider label={t.words} min={3} max={most} value={Math.min(words, most)} onChange={setWords} />
      {terms.length > Math.min(words, most) && <Notice>{t.partOfList(Math.min(words, most), terms.length)}</Notice>}
    </>
  );

  switch (type) {
    case "wordsearch":
    case "crossword":
      return {
        options: {
          ...sourceFields(source),
          word_count: words,
          board_size: size,
          allow_diagonal: diagonal,
          allow_reverse: reverse,
        },
        fields: (
          <>
            {fromWords(MOST_WORDS)}
            <Slider
              label={t.boardSize}
              min={8}
              max={LARGEST_BOARD}
              value={size}
              format={(side) => `${side} × ${side}`}
              onChange={setSize}
            />
            {tooLong.length > 0 && <Notice tone="warning">{t.tooLong(tooLong.join(", "))}</Notice>}
            {type === "wordsearch" && (
              <>
                <Checkbox label={t.diagonal} checked={diagonal} onChange={setDiagonal} />
                <Checkbox label={t.reverse} checked={reverse} onChange={setReverse} />
              </>
            )}
          </>
        ),
      };
    case "hangman":
      return { options: { ...source, termCount: Math.min(words, MOST_TERMS) }, fields: fromWords(MOST_TERMS) };
    case "wordle":
      return {
        options: { word_length: length },
        fields: <Slider label={t.letters} min={4} max={7} value={length} onChange={setLength} />,
      };
    default:
      return { options: {}, fields: undefined };
  }
}
