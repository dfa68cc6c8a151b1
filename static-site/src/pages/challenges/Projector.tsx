import "./projector.css";
import { useRef, useState } from "preact/hooks";
import { t } from "#text/pages/projector";
import { api, at, body, type Schemas, useAction } from "../../api";
import { QrCode } from "../../challenges/QrCode";
import { OWNERS_RESULTS, PROJECTOR } from "../../challenges/schedules";
import { usePolling } from "../../challenges/usePolling";
import { formatNumber, formatPercent, href } from "../../i18n";
import { Button, Checkbox, ErrorNotice, Loaded, Notice } from "../../ui";
import { endGames } from "./endGames";

type Outcomes = Schemas["ChallengeResults"];
type Player = Schemas["ChallengePlayer"];

/** A live lesson on the classroom's screen: its lobby, everyone's progress, and then the podium. */
export function Projector({ challenge, onChange }: { challenge: Schemas["Challenge"]; onChange(): void }) {
  const { id, startsAt, closed } = challenge;
  const load = usePolling(
    () => body(api.GET("/api/challenges/{id}/results", at(id))) as Promise<Outcomes>,
    [id, closed],
    closed ? OWNERS_RESULTS : PROJECTOR,
  );
  const [hideNames, setHideNames] = useState(false);
  const screen = useRef<HTMLElement>(null);
  const action = useAction();

  async function advance() {
    await api.POST(startsAt ? "/api/challenges/{id}/close" : "/api/challenges/{id}/start", at(id));
    if (startsAt) await endGames(id);
    onChange();
  }

  function stage({ players, waiting = [], missedWords }: Outcomes) {
    // In the order of arrival, so that no row jumps and a hidden name keeps its number.
    const arrived = [...players].sort(
      (one, other) =>
        Date.parse(one.startedAt) - Date.parse(other.startedAt) || one.entryId.localeCompare(other.entryId),
    );
    const nameOf = (player: Player) =>
      hideNames || !player.name ? t.player(arrived.indexOf(player) + 1) : player.name;
    // The missed words are answers, so they wait for the last game to end.
    if (closed && players.every(({ status }) => status !== "playing"))
      return <Podium players={players} missedWords={missedWords} nameOf={nameOf} />;
    if (!startsAt) return <Lobby challenge={challenge} waiting={waiting} hideNames={hideNames} />;
    if (arrived.length === 0) return <p role="status">{t.starting}</p>;
    return (
      <ul class="projector-progress">
        {arrived.map((player) => (
          <li key={player.entryId} style={{ "--share": (player.percent ?? 0) / 100 }}>
            <bdi>{nameOf(player)}</bdi> <b>{formatPercent(player.percent ?? 0)}</b>
          </li>
        ))}
      </ul>
    );
  }

  return (
    <section ref={screen} class="card stack projector" aria-label={t.heading}>
      <div class="projector-stage">
        <Loaded load={load}>{stage}</Loaded>
      </div>
      {load.stale && <Notice tone="warning">{t.stale}</Notice>}
      <ErrorNotice error={action.error} onRetry={action.retry} />
      <div class="row">
        {!closed && (
          <Button variant="primary" busy={action.busy} onClick={() => action.run(advance)}>
            {startsAt ? t.end : t.start}
          </Button>
        )}
        {document.fullscreenEnabled && (
          <Button onClick={() => screen.current?.requestFullscreen()}>{t.fullScreen}</Button>
        )}
        <Checkbox label={t.hideNames} checked={hideNames} onChange={setHideNames} />
      </div>
    </section>
  );
}

function Lobby({
  challenge: { id, url },
  waiting,
  hideNames,
}: {
  challenge: Schemas["Challenge"];
  waiting: string[];
  hideNames: boolean;
}) {
  return (
    <div class="projector-lobby">
      <div class="stack">
        <p>{t.goTo(location.host + href("/join"))}</p>
        <strong>{id.toUpperCase().replace(/^.{4}/, "$&-")}</strong>
        <p role="status">{t.waiting(waiting.length)}</p>
        {!hideNames && <p>{waiting.join(" · ")}</p>}
      </div>
      <QrCode text={location.origin + url} label={t.qr} />
    </div>
  );
}

function Podium({
  players,
  missedWords,
  nameOf,
}: Pick<Outcomes, "players" | "missedWords"> & { nameOf(player: Player): string }) {
  return (
    <div class="projector-lobby">
      <div class="stack">
        <h2>{t.podium}</h2>
        <ol>
          {players
            .filter(({ erased }) => !erased)
            .slice(0, 3)
            .map((player) => (
              <li key={player.entryId}>
                <bdi>{nameOf(player)}</bdi> <b>{formatNumber(player.score ?? 0)}</b>
              </li>
            ))}
        </ol>
      </div>
      {missedWords.length > 0 && (
        <div class="stack">
          <h2>{t.missed}</h2>
          <ul>
            {missedWords.slice(0, 8).map(({ word, count }) => (
              <li key={word}>
                <bdi>{word}</bdi> <b>×{formatNumber(count)}</b>
              </li>
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
