import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/study";
import { api, body, type Schemas, useAction } from "../../api";
import { formatDate, formatNumber, href } from "../../i18n";
import { type StudyGame, startStudying } from "../../study/start";
import { Button, ConfirmDialog, ErrorNotice } from "../../ui";
import type { Counts, Row } from "./rows";

interface Props {
  row: Row;
  game: StudyGame;
  onChanged(): void;
}

export function SourceRow({ row, game, onChanged }: Props) {
  const { name, counts, request, source, chapters } = row;
  const { route } = useLocation();
  const action = useAction();
  const [confirming, setConfirming] = useState(false);
  const met = (counts?.learning ?? 0) + (counts?.known ?? 0);

  const practise = () => action.run(async () => route(await startStudying(game, { ...request, practice: true })));

  function startOver({ kind, id }: Schemas["StudySource"]) {
    const query = { list: { listId: id }, document: { documentId: id }, category: { categoryId: Number(id) } }[kind];
    action.run(() => body(api.DELETE("/api/study", { params: { query } })).then(onChanged));
  }

  return (
    <li class="card">
      <div class="study-heading">
        <h2 dir="auto">{name}</h2>
        <Button
          variant={counts?.due || met === 0 ? "primary" : "secondary"}
          busy={action.busy}
          aria-label={`${t.practise}: ${name}`}
          onClick={practise}
        >
          {t.practise}
        </Button>
      </div>
      {counts ? <Tally counts={counts} /> : <p class="muted">{t.notStarted}</p>}
      <ErrorNotice error={action.error} onRetry={action.retry} />
      {source && (
        <div class="row">
          {source.kind === "document" && <a href={href(`/study/${source.id}`)}>{t.reviewTerms}</a>}
          {source.kind === "list" && <a href={href(`/make?list=${source.id}`)}>{t.editList}</a>}
          {met > 0 && (
            <Button variant="quiet" onClick={() => setConfirming(true)}>
              {t.startOver}
            </Button>
          )}
        </div>
      )}
      {chapters.length > 0 && (
        <details>
          <summary>{t.chapters(chapters.length)}</summary>
          <ul class="study-sources">
            {chapters.map((chapter) => (
              <SourceRow key={chapter.key} row={chapter} game={game} onChanged={onChanged} />
            ))}
          </ul>
        </details>
      )}
      {confirming && source && (
        <ConfirmDialog
          title={name}
          action={t.startOver}
          onConfirm={() => startOver(source)}
          onClose={() => setConfirming(false)}
        >
          {t.startOverHelp}
        </ConfirmDialog>
      )}
    </li>
  );
}

function Tally({ counts: { total, learning, known, due, nextDueAt } }: { counts: Counts }) {
  const parts = [
    ["known", known],
    ["learning", learning],
    ["new", total - learning - known],
  ] as const;
  return (
    <>
      <div class="study-bar" aria-hidden="true">
        {parts.map(
          ([state, count]) => count > 0 && <i key={state} class={`study-${state}`} style={{ "--count": count }} />,
        )}
      </div>
      <ul class="study-legend">
        {parts.map(([state, count]) => (
          <li key={state} class={`study-${state}`}>
            {t.states[state]}: {formatNumber(count)}
          </li>
        ))}
        {due > 0 ? (
          <li>
            <strong>{t.due(due)}</strong>
          </li>
        ) : (
          nextDueAt && <li>{t.nextDue(formatDate(nextDueAt, { day: "numeric", month: "short" }))}</li>
        )}
      </ul>
    </>
  );
}
