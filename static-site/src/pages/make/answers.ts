import { api, body, useLoad } from "../../api";
import { type Draft, type Entry, type Row, type Spelling, spellingOf, tidy } from "./draft";
import { MAX_ENTRIES, MAX_TERM } from "./problems";

export interface Answers {
  /** What is played of each term unless its row says otherwise. A term that is not here is played whole. */
  usual: Map<string, string>;
  proposedLanguage?: string;
}

const NONE: Answers = { usual: new Map() };

let last: { question: string; answers: Answers } | undefined;

function questionOf({ rows, spelling: { language, keepArticles } = {} }: Draft) {
  const terms = rows.map((row) => tidy(row.term)).filter((term) => /[\p{L}\p{N}]/u.test(term));
  return { terms: terms.filter((term) => term.length <= MAX_TERM).slice(0, MAX_ENTRIES), language, keepArticles };
}

/** Single words in A to Z have nothing to leave out and show no language, so the server is not asked. */
export async function answersOf(draft: Draft): Promise<Answers> {
  const request = questionOf(draft);
  const question = JSON.stringify(request);
  if (request.terms.every((term) => /^[a-z]+$/i.test(term))) return NONE;
  if (last?.question === question) return last.answers;
  const reply = await body(api.POST("/api/lists/answers", { body: request }));
  const usual = new Map(request.terms.map((term, index) => [term, reply.answers[index] ?? term]));
  last = { question, answers: { usual, proposedLanguage: reply.proposedLanguage } };
  return last.answers;
}

/** Asked for once a word is finished. A failure is left for the next save to report, which asks again. */
export function useAnswers(draft: Draft, typing: boolean): Answers {
  const question = JSON.stringify(questionOf(draft));
  const load = useLoad(async () => (typing ? last?.answers : answersOf(draft)), [question, typing]);
  return load.value ?? NONE;
}

export function usualAnswer({ term }: Entry, { usual }: Answers): string {
  return usual.get(tidy(term)) ?? tidy(term);
}

/** The entry as it is sent. Given a language, the server finds the usual answer itself. */
export function withAnswer(entry: Entry, spelling: Spelling | undefined, answers: Answers): Entry {
  const usual = usualAnswer(entry, answers);
  return entry.answer || spelling?.language || usual === tidy(entry.term) ? entry : { ...entry, answer: usual };
}

/** The draft under other settings. Answers that were merely the usual ones follow them, and typed ones stay. */
export function respelled(draft: Draft, change: Spelling, answers: Answers): Draft {
  const isUsual = (row: Row) =>
    row.answer === usualAnswer(row, answers) || (!draft.spelling?.language && row.answer === row.term);
  return {
    ...draft,
    spelling: spellingOf({ ...draft.spelling, ...change }),
    languageSettled: true,
    rows: draft.rows.map((row) => (isUsual(row) ? { ...row, answer: undefined } : row)),
  };
}
