import "./challenge.css";
import { useEffect } from "preact/hooks";
import { t } from "#text/challenges";
import { embedded, formatNumber, href } from "../i18n";
import { Button, Icon, Loaded } from "../ui";
import { subtitleOf } from "./games";
import { Leaderboard } from "./Leaderboard";
import { noteDailyPlayed } from "./memory";
import { AFTER_A_GAME, NEVER } from "./schedules";
import { loadStandings } from "./standings";
import { usePolling } from "./usePolling";

/** The top five. In play it is one line of a fixed height, so that the board never moves under a finger. */
export function ChallengeBanner({ challengeId, over }: { challengeId: string; over: boolean }) {
  const load = usePolling(() => loadStandings(challengeId), [challengeId, over], over ? AFTER_A_GAME : NEVER);
  const standings = load.value;
  useEffect(() => {
    if (over && standings?.date) noteDailyPlayed(standings.type, standings.language, standings.date);
  }, [over, standings?.id]);

  return (
    <details class="challenge-banner" open={over}>
      <summary>
        <Icon name="right" />
        <strong>{standings?.date ? subtitleOf(standings) : t.challenge}</strong>
        <span>
          {standings?.leaderboard.map(({ name, score }, index) => (
            <span key={index}>
              {index + 1}. <bdi>{name}</bdi> <b>{formatNumber(score)}</b>{" "}
            </span>
          ))}
        </span>
      </summary>
      <div class="stack">
        <Loaded load={load}>{(found) => <Leaderboard standings={found} />}</Loaded>
        {over && (
          <Button icon="refresh" busy={load.loading} onClick={load.reload}>
            {t.refresh}
          </Button>
        )}
        {standings?.yours && !embedded && <a href={href(`/challenges/${challengeId}`)}>{t.results}</a>}
      </div>
    </details>
  );
}
