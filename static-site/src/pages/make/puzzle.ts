import { api, body, type Schemas } from "../../api";
import { LANGUAGE_TAGS, LANGUAGES, language } from "../../i18n";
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
  /** For a crossword: whether words from the clue bank join the list's. */
  fillGaps?: boolean;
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

/** A list without a language is taken to be in the site's. */
export function canFillGaps(spelling?: Spelling): boolean {
  const tag = (spelling?.language ?? language).split("-")[0];
  return LANGUAGE_TAGS.some((each) => each === tag && LANGUAGES[each].hasClueBank);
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

function requestFor({ entries, spelling, seed, gridSize, allowDiagonal, allowReverse, fillGaps }: PuzzleSpec) {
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
    fillGaps,
  };
}
