import type { Schemas } from "../../api";
import { capitalized } from "../../i18n";

type Source = Schemas["StudySource"];
export type Counts = Schemas["StudyCounts"];

/** A source or a whole course, as one line of the page. */
export interface Row {
  key: string;
  name: string;
  counts?: Counts;
  /** What a new game of it is asked with. */
  request: Pick<Schemas["NewRecall"], "list_id" | "document_id" | "category_id" | "scope">;
  source?: Source;
  chapters: Row[];
}

/** Those with the most terms due come first. */
export function rowsOf(sources: Source[]): Row[] {
  const courses = new Map<string, Source[]>();
  for (const source of sources) {
    const key = source.course ? `course:${source.course.toLowerCase()}` : `${source.kind}:${source.id}`;
    courses.set(key, [...(courses.get(key) ?? []), source]);
  }
  return [...courses]
    .flatMap(([key, [first, ...others]]) => {
      if (!first) return [];
      return others.length > 0 ? courseRow(key, first.course ?? "", [first, ...others]) : sourceRow(first);
    })
    .sort((one, other) => (other.counts?.due ?? 0) - (one.counts?.due ?? 0));
}

function sourceRow(source: Source): Row {
  const { kind, id, name, counts } = source;
  const request = { list: { list_id: id }, document: { document_id: id }, category: { category_id: Number(id) } }[kind];
  return { key: `${kind}:${id}`, name: capitalized(name), counts, request, source, chapters: [] };
}

function courseRow(key: string, course: string, chapters: Source[]): Row {
  const known = chapters.flatMap(({ counts }) => counts ?? []);
  const sum = (name: "total" | "learning" | "known" | "due") => known.reduce((all, each) => all + each[name], 0);
  const nextDueAt = known.flatMap((each) => each.nextDueAt ?? []).sort()[0];
  const counts = { total: sum("total"), learning: sum("learning"), known: sum("known"), due: sum("due"), nextDueAt };
  return {
    key,
    name: course,
    counts: known.length > 0 ? counts : undefined,
    request: { scope: { course } },
    chapters: chapters.map(sourceRow),
  };
}
