import "./challenge.css";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/challenges";
import { api, at, body, useLoad } from "../api";
import type { Page } from "../app/page";
import { embedded, href } from "../i18n";
import { Loaded, Loading, Notice } from "../ui";
import { gameLink, subtitleOf } from "./games";
import { Leaderboard } from "./Leaderboard";
import { NameForm } from "./NameForm";
import { loadStandings, type Standings } from "./standings";

/** What a `?game_id=` link shows in place of a game's setup. Someone who has joined goes straight to their game. */
export function Invitation({ page, challengeId }: { page: Page; challengeId: string }) {
  const load = useLoad(() => loadStandings(challengeId, page.game?.type), [challengeId]);
  const { route } = useLocation();
  const standings = load.value;

  // By the challenge's own type, in case the link named another game's page.
  const open = (gameId: string) => standings && route(gameLink(standings.type, `id=${gameId}`), true);
  useEffect(() => {
    if (standings?.gameId) open(standings.gameId);
  }, [standings?.gameId]);

  async function join(id: string, name: string) {
    open((await body(api.POST("/api/challenges/{id}/join", { ...at(id), body: { name } }))).id);
  }

  return (
    <>
      <Loaded load={load}>
        {(found) => (found.gameId ? <Loading /> : <Offer standings={found} onJoin={(name) => join(found.id, name)} />)}
      </Loaded>
      {(load.error || standings?.closed) && !embedded && <a href={href(page.path)}>{t.playOwn}</a>}
    </>
  );
}

function Offer({ standings, onJoin }: { standings: Standings; onJoin(name: string): Promise<void> }) {
  return (
    <>
      <h2>{subtitleOf(standings) || t.challenge}</h2>
      {standings.closed ? (
        <Notice tone="warning">{t.closed}</Notice>
      ) : (
        <>
          <p>{standings.yours ? t.ownTry : t.oneAttempt}</p>
          <NameForm action={t.start} fallback={standings.date && t.guest} onName={onJoin} />
        </>
      )}
      <Leaderboard standings={standings} />
    </>
  );
}
