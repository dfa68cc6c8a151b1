import { api, body } from "../api";
import { alphabetOf, href, LANGUAGES, type Language, language } from "../i18n";
import { MAX_ROWS, type Row } from "./rows";

interface Question {
  rows: Row[];
  hardMode: boolean;
}

/** Every language's solver has the same routes under its prefix, so the default one's types serve for all. */
const solverPath = (wordLanguage: Language) => `${LANGUAGES[wordLanguage].pathPrefix}/api/solver` as "/api/solver";

export function askSolver({ rows, hardMode }: Question) {
  return body(api.POST(solverPath(language), { body: hardMode ? { rows, hardMode } : { rows } }));
}

export function askOpener(length: number, hardMode: boolean, signal: AbortSignal) {
  return body(api.GET(`${solverPath(language)}/opener`, { params: { query: { length, hardMode } }, signal }));
}

/** A game keeps its own language, whatever the page's. */
export function askReview(wordLanguage: Language, question: Question, signal: AbortSignal) {
  return body(api.POST(`${solverPath(wordLanguage)}/review`, { body: question, signal }));
}

/** The address of the solver with these rows typed in: `/solver?rows=crane-xygxx,moist-xxxxg`. */
export function solverLink(wordLanguage: Language, { rows, hardMode }: Question): string {
  const played = rows.map(({ guess, result }) => `${encodeURIComponent(guess)}-${result}`);
  return href(`/solver?rows=${played.join(",")}${hardMode ? "&hard=1" : ""}`, wordLanguage);
}

/** The reverse of `solverLink`. Anything but whole rows of one length, in the page's language, gives no rows. */
export function rowsFromQuery(query = ""): Row[] {
  const rows = query.split(",", MAX_ROWS).map((played) => {
    const [guess = "", result = ""] = played.toLowerCase().split("-");
    return { guess, result };
  });
  const length = rows[0]?.guess.length;
  const word = new RegExp(`^[${alphabetOf(language).join("").toLowerCase()}]{4,7}$`);
  const isWhole = ({ guess, result }: Row) =>
    word.test(guess) && /^[gyx]+$/.test(result) && guess.length === length && result.length === length;
  return rows.every(isWhole) ? rows : [];
}
