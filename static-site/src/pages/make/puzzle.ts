import { api, body, type Schemas } from "../../api";
import type { Entry, Spelling } from "./draft";
import type { Look } from "./PrintChoices";

export type Kind = "word-search" | "crossword";
export type WordSearch = Schemas["WordSearchPuzzle"];
export type Crossword = Schemas["CrosswordPuzzle"];
export type Puzzle = WordSearch | Crossword;

/** Everything that decides the grid. The same spec gives the same puzzle, so the print matches the preview. */
export interface PuzzleSpec {
  kind: Kind;
  entries: Entry[];
  spelling?: Spelling;
  seed: number;
  /** Left out, the grid is as large as the words need. */
  gridSize?: number;
  allowDiagonal: boolean;
  allowReverse: boolean;
}

export interface Print extends Look {
  format: "pdf" | "svg" | "ipuz" | "puz";
  /** For an SVG: whether it shows the answers. */
  solved?: boolean;
  nameLine: boolean;
  title: string;
  copies: number;
  paper: "a4" | "letter";
  lowercase: boolean;
  /** For a word search: whether to print the clues in place of the words. */
  showClues: boolean;
}

export function newSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

export function previewOf(spec: PuzzleSpec): Promise<Puzzle> {
  const path = `/api/puzzles/preview/${spec.kind}` as "/api/puzzles/preview/crossword";
  return body(api.POST(path, { body: requestFor(spec) })) as Promise<Puzzle>;
}

/** The file, and how many different layouts its copies have. */
export async function fileOf(spec: PuzzleSpec, print: Print): Promise<{ file: Blob; layouts: number }> {
  const path = `/api/puzzles/${spec.kind}` as "/api/puzzles/crossword";
  const { data, response } = await api.POST(path, {
    parseAs: "blob",
    body: { ...requestFor(spec), ...print },
  });
  return { file: data as Blob, layouts: Number(response.headers.get("Puzzle-Layouts") ?? print.copies) };
}

function requestFor({ entries, spelling, seed, gridSize, allowDiagonal, allowReverse }: PuzzleSpec) {
  const words = entries.map(({ term, answer, definition, picture }) => ({
    term,
    answer,
    picture,
    clue: definition || undefined,
  }));
  return {
    words,
    wordLanguage: spelling?.language,
    keepArticles: spelling?.keepArticles,
    seed,
    gridSize,
    allowDiagonal,
    allowReverse,
  };
}
