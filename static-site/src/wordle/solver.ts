import { api, body } from "../api";
import { alphabetOf, href, LANGUAGES, type Language, language } from "../i18n";
import { MAX_ROWS, type Row } from "./rows";

export interface Mode {
  hardMode: boolean;
  /** Whether the game is Wordyard's own, which picks evenly among familiar words. Other games go by likelihoods. */
  familiar: boolean;
}

export interface Question extends Mode {
  rows: Row[];
  ruledOut?: string[];
}

const options = ({ hardMode, familiar }: Mode) => ({
  ...(hardMode && { hardMode }),
  ...(familiar ? { familiar } : { likelihood: true }),
});

const bodyOf = ({ rows, ruledOut = [], ...mode }: Question) => ({
  rows,
  ...options(mode),
  ...(ruledOut.length > 0 && { ruledOut }),
});

/** Every language's solver has the same routes under its prefix, so the default one's types serve for all. */
const solverPath = (wordLanguage: Language) => `${LANGUAGES[wordLanguage].pathPrefix}/api/solver` as "/api/solver";

export function askSolver(question: Question) {
  return body(api.POST(solverPath(language), { body: bodyOf(question) }));
}

export function askOpener(length: number, mode: Mode, signal: AbortSignal) {
  return body(api.GET(`${solverPath(language)}/opener`, { params: { query: { length, ...options(mode) } }, signal }));
}

/** A game keeps its own language, whatever the page's. */
export function askReview(wordLanguage: Language, question: Question, signal: AbortSignal) {
  return body(api.POST(`${solverPath(wordLanguage)}/review`, { body: bodyOf(question), signal }));
}

/** The address of the solver with these rows typed in: `/solver?rows=crane-xygxx,moist-xxxxg`. */
export function solverLink(wordLanguage: Language, { rows, hardMode, familiar }: Question): string {
  const played = rows.map(({ guess, result }) => `${encodeURIComponent(guess)}-${result}`);
  return href(
    `/solver?rows=${played.join(",")}${hardMode ? "&hard=1" : ""}${familiar ? "&familiar=1" : ""}`,
    wordLanguage,
  );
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
