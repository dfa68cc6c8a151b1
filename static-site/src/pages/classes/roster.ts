import { api, body, type Schemas } from "../../api";
import { contentOf } from "../../documents";

/** A pupil on each line. A cell that has a digit is the school's id, so "Lovelace, Ada" stays a name. */
export function readRoster(text: string): Schemas["PupilDetails"][] {
  return text.split("\n").flatMap((line) => {
    const cells = line
      .replace(/^\s*\d+[.)]\s+/, "")
      .split(/[\t;,]/)
      .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"))
      .filter(Boolean);
    const externalId = cells.length > 1 ? cells.find((cell) => /\d/.test(cell)) : undefined;
    const name = cells.filter((cell) => cell !== externalId).join(" ");
    return name ? [{ name, externalId }] : [];
  });
}

/** A spreadsheet or a document as lines, for the teacher to look over. */
export async function linesOf(file: File): Promise<string> {
  const content = await contentOf(file);
  const parse = (choices = {}) => body(api.POST("/api/lists/parse", { body: { ...content, ...choices } }));
  const proposed = await parse();
  // The reader passes over numbers in search of definitions, but beside a name they are the school's ids.
  const { termColumn, definitionColumn } = proposed.reading;
  const beside = termColumn + 1;
  const { entries } = definitionColumn > beside ? await parse({ termColumn, definitionColumn: beside }) : proposed;
  return entries.map(({ term, definition }) => [term, definition].filter(Boolean).join(", ")).join("\n");
}
