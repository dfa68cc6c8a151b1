import "./import.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/makeImport";
import { Button, Notice } from "../../ui";
import { onDemand } from "../../ui/onDemand";
import type { Spelling } from "./draft";
import { LongImport } from "./LongImport";
import { MAX_ENTRIES } from "./problems";
import { type Choices, findTerms, type ListSource, type Reading, readList } from "./reading";

const ImportChoices = onDemand(async () => (await import("./ImportChoices")).ImportChoices);

interface Props {
  reading: Reading;
  /** Whether something is being read. */
  busy: boolean;
  /** For the lists into which a long import is split. */
  spelling: Spelling | undefined;
  /** Replaces the rows of this reading with those of another. */
  onReread(work: () => Promise<Reading>): void;
  /** A long import was saved as several lists. */
  onSaved(): void;
}

/** How the last import went, and the ways to read it otherwise. */
export function ImportNotes({ reading, ...props }: Props) {
  const { list, prose } = reading;
  return (
    <>
      {reading.failures?.map((failure) => (
        <Notice key={failure} tone="warning">
          <span class="notice-subject" role="alert">
            {failure}
          </span>
        </Notice>
      ))}
      {reading.doubt && <Notice tone="warning">{reading.doubt}</Notice>}
      {(reading.remarks.length > 0 || list?.mayBeProse) && (
        <Notice>
          <Remarks remarks={reading.remarks} />
          {list?.mayBeProse && (
            <Button onClick={() => props.onReread(() => findTerms(list.material, list.choices.encoding))}>
              {t.findTerms}
            </Button>
          )}
          {prose && (
            <Button onClick={() => props.onReread(() => readList(prose, { separator: "none" }))}>{t.asList}</Button>
          )}
        </Notice>
      )}
      {list && <Rereading key={list.material} list={list} {...props} />}
    </>
  );
}

function Remarks({ remarks }: Pick<Reading, "remarks">) {
  const list = (
    <ul class="make-remarks">
      {remarks.map((remark) => (
        <li key={remark}>{remark}</li>
      ))}
    </ul>
  );
  if (remarks.length <= 3) return list;
  return (
    <details>
      <summary>{t.remarks(remarks.length)}</summary>
      {list}
    </details>
  );
}

type RereadingProps = Omit<Props, "reading"> & { list: ListSource };

/** One request runs at a time, and the latest choices follow it: arrow keys change a menu faster than a file travels. */
function Rereading({ list, spelling, busy, onReread, onSaved }: RereadingProps) {
  const [wanted, setWanted] = useState<Choices>();
  const sent = useRef<Choices>(undefined);
  useEffect(() => {
    if (busy || !wanted || sent.current === wanted) return;
    sent.current = wanted;
    onReread(() => readList(list.material, wanted));
  }, [wanted, busy]);
  useEffect(() => setWanted((now) => (now === sent.current ? undefined : now)), [list]);

  const choices = wanted ?? list.choices;
  return (
    <>
      <ImportChoices list={list} choices={choices} onChange={setWanted} />
      {list.total > MAX_ENTRIES && (
        <LongImport
          key={JSON.stringify({ ...list.choices, offset: 0, count: 0 })}
          list={list}
          spelling={spelling}
          onRange={(range) => setWanted({ ...choices, ...range })}
          onSaved={onSaved}
        />
      )}
    </>
  );
}
