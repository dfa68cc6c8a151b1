import { t as make } from "#text/pages/make";
import { t } from "#text/pages/makeImport";
import { ApiError, api, at, body, isRefusal, type Schemas } from "../../api";
import { contentOf, deleteDocument } from "../../documents";
import { describeError } from "../../i18n/describeError";
import type { Entry } from "./draft";
import { MAX_ENTRIES } from "./problems";

const TERMS_OF_A_DOCUMENT = 15;
const SIGNS_OF_PROSE = ["split_at_space", "line_joined"];
const TOO_LONG = ["term_too_long", "definition_too_long"];
/** The notes that one of the user's choices would settle. */
const OPEN_QUESTIONS = [
  "columns_ignored",
  "columns_swapped",
  "sheet_chosen",
  "encoding_guessed",
  "no_separator",
  "split_at_space",
  "words_or_pairs",
  "words_or_columns",
];

export type Material = string | File;

/** What the user has settled. `count` is how many entries to take from `offset` on. */
export type Choices = Schemas["ReadingChoices"] & { encoding?: string; count?: number };

/** Material that was read as a list, with all that it takes to read it another way. */
export interface ListSource {
  material: Material;
  choices: Choices;
  layout: Schemas["ListReading"];
  total: number;
  /** The reader had to guess, so the choices are worth a look. */
  guessed: boolean;
  mayBeProse: boolean;
}

export interface Reading {
  entries: Entry[];
  /** The language that the reader proposes for the terms. */
  language?: string;
  /** What the reader skipped or guessed, in the page's language. */
  remarks: string[];
  /** The remark that many rows may be split wrongly, which must not be folded away among the others. */
  doubt?: string;
  /** Why some of several files could not be read. */
  failures?: string[];
  list?: ListSource;
  /** Material that was searched for terms, but may be a list after all. */
  prose?: Material;
}

/** Reads a list, or finds the key terms of what turns out to be running text. */
export async function read(material: Material): Promise<Reading> {
  try {
    const reading = await readList(material, {});
    const isProse =
      isBook(material) &&
      reading.list.total > MAX_ENTRIES &&
      reading.list.mayBeProse &&
      reading.list.layout.separator !== "line";
    if (!isProse) return reading;
  } catch (error) {
    if (!(error instanceof ApiError && isRunningText(error, material))) throw error;
  }
  return findTerms(material);
}

export async function readList(material: Material, choices: Choices): Promise<Reading & { list: ListSource }> {
  const { count, ...asked } = choices;
  const request = { ...(await uploadOf(material)), offset: 0, ...asked };
  const { entries, total, language, notes, reading } = await body(api.POST("/api/lists/parse", { body: request }));
  const noted = (codes: string[]) => notes.filter((note) => codes.includes(note.code)).length;
  return {
    entries: entries.slice(0, count),
    language,
    remarks: notes.filter((note) => note.code !== "no_separator").flatMap(remarkOn),
    doubt: notes.filter((note) => note.code === "no_separator").flatMap(remarkOn)[0],
    list: {
      material,
      choices,
      layout: reading,
      total,
      guessed: noted(OPEN_QUESTIONS) > 0,
      mayBeProse:
        noted(SIGNS_OF_PROSE) > 0 ||
        (reading.separator === "line" && !choices.separator) ||
        2 * noted(TOO_LONG) >= entries.length,
    },
  };
}

/** Reads several files as one list. A bad or overlong one is named, and the others are still read. */
export async function readAll(files: File[]): Promise<Reading> {
  const all: Reading = { entries: [], remarks: [] };
  for (const file of files) {
    try {
      const { entries, remarks, doubt, list } = await read(file);
      if (list && list.total > MAX_ENTRIES) throw new ApiError(400, "too_many_entries");
      all.entries.push(...entries);
      all.remarks.push(...remarks.concat(doubt ?? []).map((remark) => `${file.name}: ${remark}`));
      if (list?.guessed) all.remarks.push(`${file.name}: ${t.addAlone}`);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const tooMany = error instanceof ApiError && error.code === "too_many_entries";
      all.failures = [...(all.failures ?? []), `${file.name}: ${tooMany ? t.splitAlone : describeError(error)}`];
    }
  }
  return all;
}

function isBook(material: Material): boolean {
  return material instanceof File && /\.(pdf|docx|html?)$/i.test(material.name);
}

function isRunningText({ code }: ApiError, material: Material): boolean {
  return code === "not_a_list" || (code === "too_many_entries" && isBook(material));
}

/** The document is kept only for as long as the search takes. */
export async function findTerms(material: Material, encoding?: string): Promise<Reading> {
  const upload = await uploadOf(material);
  const { id } = await body(api.POST("/api/documents", { body: { name: make.untitled, ...upload, encoding } }));
  try {
    return { ...(await termsOfDocument(id)), prose: material };
  } finally {
    deleteDocument(id).catch(() => undefined);
  }
}

export async function termsOfDocument(id: string): Promise<Reading> {
  const request = { ...at(id), body: { count: TERMS_OF_A_DOCUMENT } };
  const { entries, source } = await body(api.POST("/api/documents/{id}/terms", request));
  return { entries, remarks: [t.termsFound[source]] };
}

/** The table marks the problems of entries itself, and unmarks them once they are mended. */
function remarkOn({ code, row = 0, text = "" }: Schemas["ListNote"]): string[] {
  return code in t.note ? [t.note[code as keyof typeof t.note](text, row)] : [];
}

async function uploadOf(material: Material): Promise<Schemas["Upload"]> {
  return typeof material === "string" ? { text: material } : contentOf(material);
}
