import type { ComponentChildren } from "preact";
import { t } from "#text/game";
import { usePractice } from "../study/usePractice";
import { Slider, useRemembered } from "../ui";
import { usePreviewed } from "./previewed";
import { SetupForm } from "./SetupForm";
import { SourcePicker, sourceFields, useSource } from "./SourcePicker";

interface Props {
  /** The game's type, under which the player's choices are remembered. */
  name: string;
  size: number;
  largestSize: number;
  words: number;
  /** Whether its results feed the study record, so that it offers practice. */
  studied?: boolean;
  busy: boolean;
  onStart(setup: ReturnType<typeof sourceFields> & { board_size: number; word_count: number }): void;
  /** The game's own options. */
  children?: ComponentChildren;
}

/** The setup of a game that lays a list's words out on a square board. */
export function WordGridSetup({ name, largestSize, studied, busy, onStart, children, ...initial }: Props) {
  const [source, setSource] = useSource();
  const [size, setSize] = useRemembered(`${name}.size`, initial.size);
  const [words, setWords] = useRemembered(`${name}.words`, initial.words);
  const previewed = usePreviewed(name, source);
  const { practice, control } = usePractice(source.listId !== undefined);
  const practises = studied && !previewed.fields && (source.listId ?? source.categoryId) !== undefined;
  const setup = {
    ...sourceFields(source),
    ...(practises && { practice }),
    board_size: size,
    word_count: words,
    ...previewed.fields,
  };
  return (
    <SetupForm busy={busy} onStart={() => onStart(setup)}>
      <SourcePicker value={source} onChange={setSource} />
      {previewed.control}
      {!previewed.fields && (
        <>
          <Slider
            label={t.boardSize}
            min={8}
            max={largestSize}
            value={size}
            format={(side) => `${side} × ${side}`}
            onChange={setSize}
          />
          <Slider label={t.wordCount} min={3} max={30} value={words} onChange={setWords} />
          {children}
          {studied && control}
        </>
      )}
    </SetupForm>
  );
}
