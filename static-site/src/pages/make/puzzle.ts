import { api, body, type Load, type Schemas, useLoad } from "../../api";
import { language } from "../../i18n";
import type { Entry } from "./draft";

export type Kind = "word-search" | "crossword";
export type WordSearch = Schemas["WordSearchPuzzle"];
export type Crossword = Schemas["CrosswordPuzzle"];
export type Puzzle = WordSearch | Crossword;

/** Everything that decides the grid. The same spec gives the same puzzle, so the print matches the preview. */
export interface PuzzleSpec {
  kind: Kind;
  entries: Entry[];
  seed: number;
  /** Left out, the grid is as large as the words need. */
  gridSize?: number;
  allowDiagonal: boolean;
  allowReverse: boolean;
}

export interface Print {
  format: "pdf" | "ipuz" | "puz";
  title: string;
  copies: number;
  paper: "a4" | "letter";
  lowercase: boolean;
  /** For a word search: whether to print the clues in place of the words. */
  showClues: boolean;
}

const TYPING_PAUSE_MS = 400;

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** The puzzle for a spec, made once typing pauses. Editing a clue leaves the grid as it is. */
export function usePuzzle(spec: PuzzleSpec): Load<Puzzle | null> {
  const bare = { ...spec, entries: spec.entries.map(({ term }) => ({ term, definition: "" })) };
  return useLoad(
    async (signal) => {
      if (bare.entries.length === 0) return null;
      await new Promise((resume) => setTimeout(resume, TYPING_PAUSE_MS));
      return (await request(bare, {}, { signal })) as Puzzle;
    },
    [JSON.stringify(bare)],
  );
}

export function fileOf(spec: PuzzleSpec, print: Print): Promise<Blob> {
  return request(spec, { ...print, language }, { parseAs: "blob" }) as Promise<Blob>;
}

/** The reply is a puzzle or a file, according to `format`. */
function request(
  { kind, entries, ...options }: PuzzleSpec,
  print: Partial<Schemas["CrosswordPuzzleRequest"]>,
  init: { signal?: AbortSignal; parseAs?: "blob" },
): Promise<unknown> {
  const words = entries.map(({ term, definition }) => ({ word: term, clue: definition || undefined }));
  const path = `/api/puzzles/${kind}` as "/api/puzzles/crossword";
  return body(api.POST(path, { ...init, body: { words, ...options, ...print } }));
}
