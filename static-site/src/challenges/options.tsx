import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "#text/challengeOptions/wordList";
import { api, at, body, useLoad } from "../api";
import { usePreviewed } from "../game/previewed";
import { SourcePicker, sourceFields, useSource } from "../game/SourcePicker";
import { href } from "../i18n";
import { Notice, Slider } from "../ui";

const LARGEST_BOARD = 20;
const MOST_WORDS = 30;

/** A game's part of the challenge form: its controls, and the request fields that they set. */
export interface ChallengeOptions {
  controls: ComponentChildren;
  request: object;
}

/** The choices that games played from a list have in common. They stay when the form's game changes. */
export type WordListChoice = ReturnType<typeof useWordListChoice>;

const clamp = (value: number, min: number, max: number) => Math.max(min, Math.min(max, Math.ceil(value)));

const cellsFor = (term: string) => term.match(/[\p{L}\p{N}]/gu)?.length ?? 0;

export function useWordListChoice() {
  const [source, setSource] = useSource();
  const [wordCount, setWordCount] = useState(8);
  const [boardSize, setBoardSize] = useState(12);

  // A teacher's own list is meant to be played whole, so the sliders start where all of it has room.
  const list = useLoad(
    async (stale) => {
      if (!source.listId) return [];
      const { entries } = await body(api.GET("/api/lists/{id}", at(source.listId)));
      if (stale.aborted) return [];
      const lengths = entries.slice(0, MOST_WORDS).map(({ term }) => cellsFor(term));
      const letters = lengths.reduce((sum, each) => sum + each, 0);
      setWordCount(clamp(lengths.length, 3, MOST_WORDS));
      setBoardSize(clamp(Math.max(...lengths, Math.sqrt(2.5 * letters)), 10, LARGEST_BOARD));
      return entries.map(({ term }) => term);
    },
    [source.listId],
  );

  return { source, setSource, wordCount, setWordCount, boardSize, setBoardSize, terms: list.value ?? [] };
}

/** Where the words come from, and how many of them to use. */
export function WordListControls({ choice, mostWords }: { choice: WordListChoice; mostWords: number }) {
  const count = Math.min(choice.wordCount, mostWords);
  return (
    <>
      <SourcePicker value={choice.source} onChange={choice.setSource} />
      <a href={href("/make")}>{t.ownList}</a>
      <Slider label={t.words} min={3} max={mostWords} value={count} onChange={choice.setWordCount} />
      {choice.terms.length > count && <Notice>{t.partOfList(count, choice.terms.length)}</Notice>}
    </>
  );
}

/** The options of a game that lays a list's words out on a square board. */
export function useWordGridOptions(type: string, choice: WordListChoice, own?: ChallengeOptions): ChallengeOptions {
  const previewed = usePreviewed(type, choice.source);
  if (previewed.fields) {
    return {
      request: { ...sourceFields(choice.source), ...previewed.fields },
      controls: (
        <>
          {previewed.control}
          <SourcePicker value={choice.source} onChange={choice.setSource} />
        </>
      ),
    };
  }
  const tooLong = choice.terms.filter((term) => cellsFor(term) > choice.boardSize);
  return {
    request: {
      ...sourceFields(choice.source),
      word_count: choice.wordCount,
      board_size: choice.boardSize,
      ...own?.request,
    },
    controls: (
      <>
        {previewed.control}
        <WordListControls choice={choice} mostWords={MOST_WORDS} />
        <Slider
          label={t.boardSize}
          min={8}
          max={LARGEST_BOARD}
          value={choice.boardSize}
          format={(side) => `${side} × ${side}`}
          onChange={choice.setBoardSize}
        />
        {tooLong.length > 0 && <Notice tone="warning">{t.tooLong(tooLong.join(", "))}</Notice>}
        {own?.controls}
      </>
    ),
  };
}
