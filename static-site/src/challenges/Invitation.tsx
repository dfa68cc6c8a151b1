import "./challenge.css";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/challenges";
import { api, at, body, useLoad } from "../api";
import type { Page } from "../app/page";
import { embedded, href } from "../i18n";
import { Loaded, Loading } from "../ui";
import { utcOffset } from "./days";
import { gameLink } from "./games";
import { loadStandings } from "./standings";

/** What a `?game_id=` link shows in place of a game's setup. Someone who has joined goes straight to their game. */
export function Invitation({ page, challengeId }: { page: Page; challengeId: string }) {
  const load = useLoad(() => loadStandings(challengeId, page.game?.type), [challengeId]);
  // Fetched apart, so that no game's first load carries it.
  const offer = useLoad(() => import("./Offer"), []);
  const { route } = useLocation();
  const standings = load.value;

  // By the challenge's own type, in case the link named another game's page.
  const open = (gameId: string) => standings && route(gameLink(standings.type, `id=${gameId}`), true);
  useEffect(() => {
    if (standings?.gameId) open(standings.gameId);
  }, [standings?.gameId]);

  async function join(id: string, name?: string) {
    open((await body(api.POST("/api/challenges/{id}/join", { ...at(id), body: { name, utcOffset: utcOffset() } }))).id);
  }

  return (
    <>
      <Loaded load={load}>
        {(found) =>
          found.gameId ? (
            <Loading />
          ) : (
            <Loaded load={offer}>
              {({ default: Offer }) => (
                <Offer standings={found} onJoin={(name) => join(found.id, name)} onSignedIn={load.reload} />
              )}
            </Loaded>
          )
        }
      </Loaded>
      {(load.error || standings?.closed) && !embedded && <a href={href(page.path)}>{t.playOwn}</a>}
    </>
  );
}
