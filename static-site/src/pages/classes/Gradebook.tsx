import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/classes";
import { t as pupil } from "#text/pupil";
import { api, at, body, type Schemas, useAction, useLoad } from "../../api";
import { nameOf, subtitleOf } from "../../challenges/games";
import { formatDate, formatNumber, formatPercent, href, language } from "../../i18n";
import { Button, Empty, ErrorNotice, Field, Loaded } from "../../ui";
import { download } from "../../ui/download";

type Marks = Schemas["Gradebook"];

export function Gradebook({ schoolClass }: { schoolClass: Schemas["SchoolClass"] }) {
  const { id, name } = schoolClass;
  const load = useLoad(() => body(api.GET("/api/classes/{id}/gradebook", at(id))) as Promise<Marks>, [schoolClass]);
  const saving = useAction();

  async function saveSheet() {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const params = { path: { id }, query: { format: "csv", language, timeZone } } as const;
    download(await body(api.GET("/api/classes/{id}/gradebook", { params, parseAs: "blob" })), `${name}.csv`);
  }

  return (
    <section class="stack">
      <h2 id="gradebook">{t.gradebook}</h2>
      <div class="row">
        <a class="button primary" href={href(`/challenges?class=${id}`)}>
          {t.assign}
        </a>
        {Boolean(load.value?.assignments.length) && (
          <>
            <Button icon="download" busy={saving.busy} onClick={() => saving.run(saveSheet)}>
              {t.sheet}
            </Button>
            <Button icon="refresh" busy={load.loading} onClick={load.reload}>
              {t.refresh}
            </Button>
          </>
        )}
      </div>
      <ErrorNotice error={saving.error} onRetry={saving.retry} />
      <Loaded load={load}>
        {(marks) =>
          marks.assignments.length === 0 ? (
            <Empty title={t.nothingSet}>{t.nothingSetHelp}</Empty>
          ) : (
            <>
              <Table {...marks} />
              <small class="muted">{t.gradebookHelp}</small>
              {marks.missedWords.length > 0 && <MissedWords schoolClass={schoolClass} marks={marks} />}
            </>
          )
        }
      </Loaded>
    </section>
  );
}

/** The newest assignment comes first, where a phone shows it without scrolling. */
function Table({ assignments, pupils }: Marks) {
  const newestFirst = <Each,>(all: Each[]) => [...all].reverse();
  return (
    <section class="classes-marks" aria-labelledby="gradebook">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">{t.name}</th>
            {newestFirst(assignments).map((each) => (
              <th key={each.id} scope="col">
                <a href={href(`/challenges/${each.id}`)}>{subtitleOf(each) || nameOf(each.type)}</a>
                <small class="muted">
                  {formatDate(each.dueAt ?? each.createdAt, { day: "numeric", month: "short" })}
                </small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {pupils.map(({ id, name, results }) => (
            <tr key={id}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {newestFirst(results).map(({ status, percent, late }, index) => (
                <td key={index}>
                  {percent !== undefined && <b>{formatPercent(percent)}</b>}
                  <small class="muted">
                    {[status !== "finished" && pupil.status[status], late && pupil.late].filter(Boolean).join(", ")}
                  </small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function MissedWords({ schoolClass: { id, name }, marks }: { schoolClass: Schemas["SchoolClass"]; marks: Marks }) {
  const { route } = useLocation();
  const [pupilId, setPupilId] = useState("");
  const making = useAction();
  const chosen = marks.pupils.find((each) => each.id === pupilId);
  const words = (chosen ?? marks).missedWords;

  async function makeList() {
    const missed = await body(
      api.GET("/api/classes/{id}/missed-words", { params: { path: { id }, query: { pupilId: chosen?.id } } }),
    );
    // A list outlives the class, so its name holds no pupil's.
    const list = await body(api.POST("/api/lists", { body: { name: t.missedList(name), ...missed } }));
    route(href(`/make?list=${list.id}`));
  }

  return (
    <details class="card">
      <summary>
        <strong>{t.missed}</strong>
      </summary>
      <div class="stack">
        <Field label={t.whose}>
          <select value={pupilId} onChange={(event) => setPupilId(event.currentTarget.value)}>
            <option value="">{t.wholeClass}</option>
            {marks.pupils.map((each) => (
              <option key={each.id} value={each.id}>
                {each.name}
              </option>
            ))}
          </select>
        </Field>
        <p>{words.map(({ word, count }) => `${word} ×${formatNumber(count)}`).join(" · ") || t.noneMissed}</p>
        <ErrorNotice error={making.error} />
        {words.length > 0 && (
          <Button busy={making.busy} onClick={() => making.run(makeList)}>
            {t.makeList}
          </Button>
        )}
      </div>
    </details>
  );
}
