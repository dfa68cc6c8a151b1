import { t } from "#text/pages/challenges";
import { api, at, body, type Schemas, useAction } from "../../api";
import { usePolling } from "../../challenges/usePolling";
import { formatNumber, language } from "../../i18n";
import { Button, Empty, ErrorNotice, Loaded, Notice } from "../../ui";
import { download } from "../../ui/download";
import { Players } from "./Players";

type Outcomes = Schemas["ChallengeResults"];

/** Who has played and how, kept up to date, and the same as a spreadsheet. */
export function Results({ challenge: { id, title } }: { challenge: Schemas["Challenge"] }) {
  const load = usePolling(() => body(api.GET("/api/challenges/{id}/results", at(id))) as Promise<Outcomes>, [id]);
  const saving = useAction();

  async function saveSheet() {
    const params = { path: { id }, query: { format: "csv", language } } as const;
    download(await body(api.GET("/api/challenges/{id}/results", { params, parseAs: "blob" })), `${title || id}.csv`);
  }

  return (
    <section id="results" class="stack">
      <div class="row challenges-heading">
        <h2>{t.results}</h2>
        {Boolean(load.value?.players.length) && (
          <Button icon="download" busy={saving.busy} onClick={() => saving.run(saveSheet)}>
            {t.sheet}
          </Button>
        )}
      </div>
      <ErrorNotice error={saving.error} onRetry={saving.retry} />
      {load.stale && load.value && <Notice tone="warning">{t.stale}</Notice>}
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
