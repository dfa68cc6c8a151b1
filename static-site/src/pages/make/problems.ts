import { t } from "#text/pages/make";
import { isBlank, type Row } from "./draft";

export const MAX_ENTRIES = 500;
const MAX_LETTERS = 40;
const MAX_CLUE = 500;

export interface Problem {
  field: "term" | "definition";
  text: string;
  /** The list cannot be saved or printed until the row is mended or removed. */
  blocking?: boolean;
}

/** The letters by which the server compares words. */
export function lettersOf(text: string): string {
  return text
    .normalize("NFC")
    .toUpperCase()
    .replaceAll("Ё", "Е")
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** Each row's first problem, by the row's key. */
export function findProblems(rows: Row[], needsClues: boolean): Map<number, Problem> {
  const problems = new Map<number, Problem>();
  const firstRowOf = new Map<string, number>();
  const filled = rows.filter((row) => !isBlank(row));
  const beyondLimit = new Set(filled.slice(MAX_ENTRIES));
  rows.forEach((row, index) => {
    const letters = lettersOf(row.term);
    const problem = beyondLimit.has(row)
      ? blocking("term", t.problem.beyondLimit)
      : problemOf(row, firstRowOf.get(letters), needsClues);
    if (problem && !isBlank(row)) problems.set(row.key, problem);
    if (!firstRowOf.has(letters)) firstRowOf.set(letters, index + 1);
  });
  return problems;
}

function problemOf(row: Row, sameAsRow: number | undefined, needsClues: boolean): Problem | undefined {
  const letters = lettersOf(row.term);
  const clue = row.definition.trim();
  if (!letters) return blocking("term", t.problem.noTerm);
  if ([...letters].length > MAX_LETTERS) return blocking("term", t.problem.longTerm);
  if ([...clue].length > MAX_CLUE) return blocking("definition", t.problem.longClue);
  if (sameAsRow) return { field: "term", text: t.problem.repeated(sameAsRow) };
  if (needsClues && !clue) return { field: "definition", text: t.problem.noClue };
  if (needsClues && wordsOf(clue).includes(wordsOf(row.term))) return { field: "definition", text: t.problem.giveaway };
  return undefined;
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
