import { t as languageText } from "#text/listLanguage";
import { t } from "#text/pages/make";
import { isBlank, type Row, tidy } from "./draft";
import type { Puzzle } from "./puzzle";

export const MAX_ENTRIES = 500;
export const MAX_TERM = 200;
const MAX_LETTERS = 40;
const MAX_CLUE = 500;

export interface Problem {
  field: "term" | "definition";
  text: string;
  /** The list cannot be saved or printed until the row is mended or removed. */
  blocking?: boolean;
}

function lettersOf(text: string): string {
  return text
    .normalize("NFC")
    .toUpperCase()
    .replaceAll("Ё", "Е")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Each row's first problem, by the row's key. A row's `answer` is what is played of it. */
export function findProblems(rows: Row[], needsClues: boolean): Map<number, Problem> {
  const problems = new Map<number, Problem>();
  const firstRowOf = new Map<string, number>();
  const filled = rows.filter((row) => !isBlank(row));
  const beyondLimit = new Set(filled.slice(MAX_ENTRIES));
  rows.forEach((row, index) => {
    const term = tidy(row.term).toLowerCase();
    const problem = beyondLimit.has(row)
      ? blocking("term", t.problem.beyondLimit)
      : problemOf(row, firstRowOf.get(term), needsClues);
    if (problem && !isBlank(row)) problems.set(row.key, problem);
    if (!firstRowOf.has(term)) firstRowOf.set(term, index + 1);
  });
  return problems;
}

function problemOf(row: Row, sameAsRow: number | undefined, needsClues: boolean): Problem | undefined {
  const answer = row.answer || row.term;
  const letters = lettersOf(answer);
  const clue = row.definition.trim();
  if (!letters || !tidy(row.term)) return blocking("term", t.problem.noTerm);
  if ([...letters].length > MAX_LETTERS || [...tidy(row.term)].length > MAX_TERM)
    return blocking("term", t.problem.longTerm);
  if ([...clue].length > MAX_CLUE) return blocking("definition", t.problem.longClue);
  if (sameAsRow) return { field: "term", text: t.problem.repeated(sameAsRow) };
  if (needsClues && !clue && !row.picture) return { field: "definition", text: t.problem.noClue };
  if (needsClues && wordsOf(clue).includes(wordsOf(answer))) return { field: "definition", text: t.problem.giveaway };
  return undefined;
}

/** Adds the rows that the preview left out, or played as another. Only the server knows which words become one. */
export function markMissing(rows: Row[], puzzle: Puzzle | null | undefined, problems: Map<number, Problem>): void {
  const texts = new Map([
    ...mergedIn(puzzle).map(({ word, into }) => [word, languageText.mergedInto(into)] as const),
    ...(puzzle?.unplaced ?? []).map(({ word, reason }) => [word, t.unplaced[reason]] as const),
  ]);
  for (const row of rows) {
    const text = texts.get(tidy(row.term));
    if (text && !problems.get(row.key)?.blocking) problems.set(row.key, { field: "term", text });
  }
}

/** The different words that became one, without plain repeats. */
export function mergedIn(puzzle: Puzzle | null | undefined): Puzzle["merged"] {
  return puzzle?.merged.filter(({ word, into }) => word.toLowerCase() !== into.toLowerCase()) ?? [];
}

function blocking(field: Problem["field"], text: string): Problem {
  return { field, text, blocking: true };
}

function wordsOf(text: string): string {
  return ` ${text
    .split(/[^\p{L}\p{M}\p{N}]+/u)
    .filter(Boolean)
    .map(lettersOf)
    .join(" ")} `;
}
