import { useRef, useState } from "preact/hooks";
import { t as make } from "#text/pages/make";
import { t } from "#text/pages/makeImport";
import { api, body, useAction } from "../../api";
import { titleOf } from "../../documents";
import { announce, Button, ErrorNotice, Field, Notice } from "../../ui";
import { type Entry, rowsOf, type Spelling } from "./draft";
import { findProblems, MAX_ENTRIES } from "./problems";
import { type ListSource, readList } from "./reading";

const LIST_SIZES = [25, 50, 100, 250, MAX_ENTRIES];
const MOST_LISTS = 40;

interface Props {
  list: ListSource;
  spelling: Spelling | undefined;
  onRange(range: { offset: number; count: number }): void;
  onSaved(): void;
}

/** More entries than a list holds: take a range of them, or save them all as several lists. */
export function LongImport({ onRange, ...props }: Props) {
  const { total, choices } = props.list;
  const first = (choices.offset ?? 0) + 1;
  const last = Math.min(total, first + (choices.count ?? MAX_ENTRIES) - 1);
  const [from, setFrom] = useState(String(first));
  const [to, setTo] = useState(String(last));
  return (
    <section class="make-long stack">
      <Notice tone="warning">{t.tooLong(total, first, last)}</Notice>
      <form
        class="make-reading-fields"
        onSubmit={(event) => {
          event.preventDefault();
          onRange({ offset: Number(from) - 1, count: Number(to) - Number(from) + 1 });
        }}
      >
        <Field label={t.from}>
          <input
            type="number"
            required
            min={1}
            max={total}
            value={from}
            onInput={(event) => setFrom(event.currentTarget.value)}
          />
        </Field>
        <Field label={t.to}>
          <input
            type="number"
            required
            min={from}
            max={Math.min(total, Number(from) + MAX_ENTRIES - 1)}
            value={to}
            onInput={(event) => setTo(event.currentTarget.value)}
          />
        </Field>
        <Button type="submit">{t.takeRange}</Button>
      </form>
      <Split {...props} />
    </section>
  );
}

function Split({ list, spelling, onSaved }: Omit<Props, "onRange">) {
  const [size, setSize] = useState(MAX_ENTRIES);
  const [outcome, setOutcome] = useState("");
  const saving = useAction();
  /** After a failure, saving goes on from here, so that no list is made twice. */
  const progress = useRef({ offset: 0, lists: 0, leftOut: [] as string[] });
  const title = list.material instanceof File ? [...titleOf(list.material)].slice(0, 80).join("") : make.untitled;

  async function saveNext(entries: Entry[]) {
    const done = progress.current;
    const rows = rowsOf(entries);
    const problems = findProblems(rows, false);
    const unfit = rows.map((row) => problems.get(row.key)?.blocking);
    // Given a language, the server finds the answers by it.
    const sound = entries
      .filter((_, index) => !unfit[index])
      .map((entry) => (spelling?.language ? { ...entry, answer: undefined } : entry));
    const name = `${title} ${done.offset + 1}–${done.offset + entries.length}`;
    if (sound.length > 0) await body(api.POST("/api/lists", { body: { name, ...spelling, entries: sound } }));
    done.offset += entries.length;
    done.lists += sound.length > 0 ? 1 : 0;
    done.leftOut.push(...entries.filter((_, index) => unfit[index]).map((entry) => entry.term));
  }

  async function saveAll() {
    const done = progress.current;
    try {
      while (done.offset < list.total) {
        const { entries } = await readList(list.material, { ...list.choices, offset: done.offset, count: MAX_ENTRIES });
        for (let start = 0; start < entries.length; start += size) await saveNext(entries.slice(start, start + size));
      }
    } finally {
      onSaved();
    }
    const leftOut = done.leftOut.length > 0 ? ` ${t.splitLeftOut(done.leftOut.join("; "))}` : "";
    setOutcome(t.splitDone(done.lists) + leftOut);
    announce(t.splitDone(done.lists));
  }

  return (
    <>
      <div class="make-reading-fields">
        <Field label={t.listSize}>
          <select
            value={size}
            disabled={saving.busy || Boolean(outcome)}
            onChange={(event) => setSize(Number(event.currentTarget.value))}
          >
            {LIST_SIZES.filter((each) => list.total <= each * MOST_LISTS).map((each) => (
              <option key={each} value={each}>
                {each}
              </option>
            ))}
          </select>
        </Field>
        <Button icon={outcome ? "check" : undefined} busy={saving.busy} onClick={() => saving.run(saveAll)}>
          {t.split(Math.ceil(list.total / size))}
        </Button>
      </div>
      <ErrorNotice error={saving.error} onRetry={saving.retry} />
      {outcome && <Notice>{outcome}</Notice>}
    </>
  );
}
