import { t } from "#text/pages/make";
import { ApiError, api, at, body, isRefusal, type Schemas } from "../../api";
import { contentOf, deleteDocument } from "../../documents";
import { describeError } from "../../i18n/describeError";
import type { Entry } from "./draft";

const TERMS_OF_A_DOCUMENT = 15;
const SIGNS_OF_PROSE = ["split_at_space", "line_joined"];
const TOO_LONG = ["term_too_long", "definition_too_long"];

export type Material = string | File;

export interface Reading {
  entries: Entry[];
  /** What the reader skipped or guessed, in the page's language. */
  remarks: string[];
  /** Why some of several files could not be read. */
  failures?: string[];
  /** Set when the material was read as a list but may be running text, to be searched for terms instead. */
  asList?: Material;
}

/** Reads a list, or finds the key terms of what turns out to be running text. */
export async function read(material: Material): Promise<Reading> {
  try {
    const { entries, notes } = await body(api.POST("/api/lists/parse", { body: await uploadOf(material) }));
    const tooLong = notes.filter((note) => TOO_LONG.includes(note.code)).length;
    const doubtful = notes.some((note) => SIGNS_OF_PROSE.includes(note.code)) || 2 * tooLong >= entries.length;
    return { entries, remarks: notes.flatMap(remarkOn), asList: doubtful ? material : undefined };
  } catch (error) {
    if (!(error instanceof ApiError && isRunningText(error, material))) throw error;
    return findTerms(material);
  }
}

/** Reads several files as one list. A bad one is named, and the others are still read. */
export async function readAll(files: File[]): Promise<Reading> {
  const all: Reading = { entries: [], remarks: [] };
  for (const file of files) {
    try {
      const { entries, remarks } = await read(file);
      all.entries.push(...entries);
      all.remarks.push(...remarks.map((remark) => `${file.name}: ${remark}`));
    } catch (error) {
      if (!isRefusal(error)) throw error;
      all.failures = [...(all.failures ?? []), `${file.name}: ${describeError(error)}`];
    }
  }
  return all;
}

function isRunningText({ code }: ApiError, material: Material): boolean {
  const isBook = material instanceof File && /\.(pdf|docx|html?)$/i.test(material.name);
  return code === "not_a_list" || (code === "too_many_entries" && isBook);
}

/** The document is kept only for as long as the search takes. */
export async function findTerms(material: Material): Promise<Reading> {
  const upload = await uploadOf(material);
  const { id } = await body(api.POST("/api/documents", { body: { name: t.untitled, ...upload } }));
  try {
    return await termsOfDocument(id);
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
