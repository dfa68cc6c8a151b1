import { useEffect, useState } from "preact/hooks";
import { t } from "#text/pages/challenges";
import { api, at, body, type Schemas, useAction } from "../../api";
import { gameLink } from "../../challenges/games";
import { OWNERS_RESULTS } from "../../challenges/schedules";
import { usePolling } from "../../challenges/usePolling";
import { formatNumber, language } from "../../i18n";
import { Button, ConfirmDialog, Empty, ErrorNotice, Loaded, Notice } from "../../ui";
import { download } from "../../ui/download";
import { endGames } from "./endGames";
import { Players } from "./Players";

const RECOUNT_MS = 500;

type Outcomes = Schemas["ChallengeResults"];

/** Who has played and how, kept up to date, and the same as a spreadsheet. */
export function Results({ challenge: { id, title, type, gameId, classId } }: { challenge: Schemas["Standings"] }) {
  const load = usePolling(
    () => body(api.GET("/api/challenges/{id}/results", at(id))) as Promise<Outcomes>,
    [id],
    OWNERS_RESULTS,
  );
  // The results' index can go on listing a removed entry for a moment.
  const [removed, setRemoved] = useState<string[]>([]);
  const lagging = load.value?.players.some(({ entryId }) => removed.includes(entryId));
  useEffect(() => {
    // A pupil's next attempt has the same id.
    if (!lagging) setRemoved([]);
    const timer = lagging ? setTimeout(load.reload, RECOUNT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [lagging]);
  const [confirming, setConfirming] = useState(false);
  const ending = useAction();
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
      <ErrorNotice error={ending.error} onRetry={ending.retry} />
      {confirming && (
        <ConfirmDialog
          title={t.endGames}
          action={t.endGames}
          onConfirm={() => ending.run(() => endGames(id).then(load.reload))}
          onClose={() => setConfirming(false)}
        >
          {t.endGamesHelp}
        </ConfirmDialog>
      )}
      {load.stale && load.value && <Notice tone="warning">{t.stale}</Notice>}
      {load.value?.answersWithheld && gameId && (
        <Notice>
          {t.withheld} <a href={gameLink(type, `id=${gameId}`)}>{t.endOwnGame}</a>
        </Notice>
      )}
      <Loaded load={load}>
        {(results) =>
          results.players.length === 0 ? (
            <Empty title={t.nobody}>{t.nobodyHelp}</Empty>
          ) : (
            <>
              <Players
                anotherAttempt={Boolean(classId)}
                challengeId={id}
                players={results.players.filter(({ entryId }) => !removed.includes(entryId))}
                onRemoved={(entryId) => setRemoved([...removed, entryId])}
              />
              {results.players.some(({ status }) => status === "playing") && (
                <Button icon="flag" busy={ending.busy} onClick={() => setConfirming(true)}>
                  {t.endGames}
                </Button>
              )}
              {!lagging && <MissedWords {...results} />}
            </>
          )
        }
      </Loaded>
    </section>
  );
}

function MissedWords({ players, missedWords }: Outcomes) {
  if (missedWords.length === 0) return null;
  const ended = players.filter(({ status, erased }) => status !== "playing" && !erased).length;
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
