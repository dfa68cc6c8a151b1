import { dsvFormat } from "d3-dsv";
import type { Schemas } from "../../api";
import { type Column, columnOf } from "./rosterColumns";

type Pupil = Schemas["PupilDetails"];

/** A title and a few lines about the class may stand above the header. */
const MOST_LINES_ABOVE = 10;
const ADDRESS_OR_DATE = /@|^\d{1,4}([-/.])\d{1,2}\1\d{1,4}$/;

/** The pupils of typed lines, or of a table with or without a header. Other columns, such as e-mail, are left behind. */
export function readRoster(text: string): Pupil[] {
  const lines = text.split(/\r?\n/).filter((line) => line.trim() && !/^sep=.$/.test(line));
  const headerAt = lines.slice(0, MOST_LINES_ABOVE).findIndex(isHeader);
  const pupils = headerAt < 0 ? withoutHeader(lines) : underHeader(lines.slice(headerAt));
  return pupils.filter(({ name }) => /[\p{L}\d]/u.test(name));
}

/** Lines that `readRoster` reads back. Only under a header is an id without a digit, or an address, known as one. */
export function writeRoster(pupils: Pupil[]): string {
  const lines = pupils.map(({ name, externalId }) => (externalId ? `${name}, ${externalId}` : name));
  const needsHeader = pupils.some(({ externalId: id }) => id && (!hasDigit(id) || ADDRESS_OR_DATE.test(id)));
  return (needsHeader ? ["Name, ID", ...lines] : lines).join("\n");
}

function rowsOf(lines: string[]): string[][] {
  const unquoted = lines[0]?.replace(/"[^"]*"/g, "") ?? "";
  const separator = ["\t", ";"].find((sign) => unquoted.includes(sign)) ?? ",";
  return dsvFormat(separator).parseRows(lines.join("\n"), (cells) => cells.map((cell) => cell.trim()));
}

const cellsOf = (line: string) => rowsOf([line])[0] ?? [];

/** "Pupil, 7" and "Student 1" are pupils. */
function isHeader(line: string): boolean {
  const cells = cellsOf(line);
  return cells.some((cell) => (columnOf(cell) ?? "id") !== "id") && !cells.some((cell) => /^\d+$/.test(cell));
}

function underHeader(lines: string[]): Pupil[] {
  const [header = [], ...rows] = rowsOf(lines);
  if (header.length === 1) return withoutHeader(lines.slice(1));
  const columns = header.map(columnOf);
  return rows
    .filter((row) => row.join() !== header.join())
    .map((row) => {
      const all = (column: Column) => row.filter((cell, at) => cell && columns[at] === column);
      const [first, whole = ""] = [all("first")[0], all("name")[0]];
      const lacked = (part?: string) => (part && !` ${nameOf([whole])} `.includes(` ${part} `) ? part : "");
      // Two surnames may be alike, as in Spain, but a second column of one kind may also repeat the first.
      const surnames = /apellido/i.test(header.join()) ? all("last") : all("last").slice(0, 1);
      return { name: nameOf([lacked(first), whole, ...surnames.map(lacked)]), externalId: all("id")[0] };
    });
}

/** The longest cell with a digit is the school's id, so "Lovelace, Ada" stays a name and a row's number gives way. */
function withoutHeader(lines: string[]): Pupil[] {
  const rows = lines.map((line) => cellsOf(line.replace(/^\s*(\d+[.)]|[-•*])\s+/, "")).filter(Boolean));
  const [only = []] = rows;
  if (rows.length === 1 && only.length > 2 && !/[\d@]/.test(only.join())) return only.map((name) => ({ name }));
  return rows.map((row) => {
    const cells = row.filter((cell) => !ADDRESS_OR_DATE.test(cell));
    const [numbered, names] = [cells.filter(hasDigit), cells.filter((cell) => !hasDigit(cell))];
    if (names.length === 0) return { name: nameOf(cells.slice(0, 1)), externalId: cells[1] };
    return { name: nameOf(names), externalId: numbered.reverse().sort((one, other) => other.length - one.length)[0] };
  });
}

const hasDigit = (cell: string) => /\d/.test(cell);

function nameOf(parts: string[]): string {
  return parts
    .join(" ")
    .replace(/[\s,;]+/g, " ")
    .trim();
}
