import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, body, type Schemas, useAction, useLoad } from "../../api";
import { nameOf, subjectOf } from "../../challenges/games";
import { ShareLinks } from "../../challenges/ShareLinks";
import { at, loadStandings, useRefresh } from "../../challenges/standings";
import { formatDate, formatNumber, href } from "../../i18n";
import { Button, ConfirmDialog, Empty, ErrorNotice, Loaded, Notice, toast } from "../../ui";
import { download } from "../../ui/download";
import { t } from "./messages";
import { Players } from "./Players";

type Challenge = Schemas["Challenge"];
type Outcomes = Schemas["ChallengeResults"];

/** The owner's page of one challenge. */
export function Results({ id }: { id: string }) {
  const load = useLoad(() => loadStandings(id), [id]);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const challenge = load.value;
  return (
    <div class="challenges challenges-results">
      <header>
        <a href={href("/challenges")}>{t.back}</a>
        <h1 ref={heading} tabIndex={-1}>
          {challenge ? subjectOf(challenge) || nameOf(challenge.type) : t.results}
        </h1>
        {challenge && <p class="muted">{`${nameOf(challenge.type)} · ${stateOf(challenge)}`}</p>}
      </header>
      <Loaded load={load}>
        {(found) =>
          found.yours ? (
            <>
              <section class="card stack">
                <h2>{t.invite}</h2>
                <ShareLinks challenge={found} />
                <Controls challenge={found} onChange={load.reload} />
              </section>
              <Entries challenge={found} />
            </>
          ) : (
            <Empty title={t.notYours}>
              <a href={found.url}>{t.playIt}</a>
            </Empty>
          )
        }
      </Loaded>
    </div>
  );
}

function stateOf({ closed, closesAt }: Challenge): string {
  if (closed) return t.closed;
  return closesAt ? t.openUntil(formatDate(closesAt, { dateStyle: "medium", timeStyle: "short" })) : t.open;
}

function Controls({ challenge: { id, url, closed }, onChange }: { challenge: Challenge; onChange(): void }) {
  const { route } = useLocation();
  const [deleting, setDeleting] = useState(false);
  const action = useAction();

  async function toggle() {
    await api.POST(closed ? "/api/challenges/{id}/reopen" : "/api/challenges/{id}/close", at(id));
    toast(closed ? t.reopened : t.closedNow);
    onChange();
  }

  async function remove() {
    await api.DELETE("/api/challenges/{id}", at(id));
    toast(t.deleted);
    route(href("/challenges"), true);
  }

  return (
    <>
      <div class="row">
        {!closed && (
          <a class="button secondary" href={url}>
            {t.tryIt}
          </a>
        )}
        <Button busy={action.busy} onClick={() => action.run(toggle)}>
          {closed ? t.reopen : t.close}
        </Button>
        <Button variant="quiet" icon="trash" onClick={() => setDeleting(true)}>
          {t.delete}
        </Button>
      </div>
      <ErrorNotice error={action.error} onRetry={action.retry} />
      {deleting && (
        <ConfirmDialog
          title={t.deleteTitle}
          action={t.delete}
          onConfirm={() => action.run(remove)}
          onClose={() => setDeleting(false)}
        >
          {t.deleteHelp}
        </ConfirmDialog>
      )}
    </>
  );
}

function Entries({ challenge: { id, title } }: { challenge: Challenge }) {
  const load = useLoad(() => body(api.GET("/api/challenges/{id}/results", at(id))) as Promise<Outcomes>, [id]);
  useRefresh(load.reload);
  const saving = useAction();

  async function saveSheet() {
    const params = { path: { id }, query: { format: "csv" } } as const;
    download(await body(api.GET("/api/challenges/{id}/results", { params, parseAs: "blob" })), `${title || id}.csv`);
  }

  return (
    <section class="stack">
      <div class="row challenges-heading">
        <h2>{t.results}</h2>
        {Boolean(load.value?.players.length) && (
          <Button icon="download" busy={saving.busy} onClick={() => saving.run(saveSheet)}>
            {t.sheet}
          </Button>
        )}
      </div>
      <ErrorNotice error={saving.error} onRetry={saving.retry} />
      <Loaded load={load}>
        {(results) =>
          results.players.length === 0 ? (
            <Empty title={t.nobody}>{t.nobodyHelp}</Empty>
          ) : (
            <>
              <Players challengeId={id} players={results.players} />
              <MissedWords {...results} />
            </>
          )
        }
      </Loaded>
    </section>
  );
}

function MissedWords({ players, missedWords, answersWithheld }: Outcomes) {
  if (answersWithheld) return <Notice>{t.withheld}</Notice>;
  if (missedWords.length === 0) return null;
  const ended = players.filter(({ status }) => status !== "playing").length;
  // Folded, since this page may be on a projector while the class is still playing.
  return (
    <details class="challenges-missed">
      <summary>
        <strong>{t.missed}</strong> <small class="muted">{t.showsAnswers}</small>
      </summary>
      <ul>
        {missedWords.map(({ word, count }) => (
          <li key={word} style={{ "--share": count / ended }}>
            <bdi>{word}</bdi>
            <span>{t.outOf(formatNumber(count), formatNumber(ended))}</span>
          </li>
        ))}
      </ul>
    </details>
  );
}
