import { t } from "#text/pages/recall";
import type { Schemas } from "../../api";

type Miss = Schemas["RecallNearMiss"];

export function describeMiss({ letters, check_accent }: Miss): string {
  const marks = letters.map(({ letter, kind }) => (kind === "right" ? letter : `${letter} ${t.marks[kind]}`.trim()));
  return `${check_accent ? t.checkAccent : t.nearly} ${marks.join(", ")}`;
}

/** What was typed, with each place marked where it differs from the answer. */
export function NearMiss({ miss }: { miss: Miss }) {
  return (
    <span class="recall-miss" role="img" dir="auto" aria-label={describeMiss(miss)}>
      {miss.letters.map(({ letter, kind }, index) => (
        <b key={index} data-kind={kind}>
          {letter || "?"}
        </b>
      ))}
    </span>
  );
}
