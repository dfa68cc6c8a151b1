import "./challenge.css";
import { useEffect } from "preact/hooks";
import { embedded, formatNumber, href } from "../i18n";
import { Icon, Loaded } from "../ui";
import { subjectOf } from "./games";
import { Leaderboard } from "./Leaderboard";
import { noteDailyPlayed } from "./memory";
import { t } from "./messages";
import { loadStandings } from "./standings";
import { useLive } from "./useLive";

/** The top five. In play it is one line of a fixed height, so that the board never moves under a finger. */
export function ChallengeBanner({ challengeId, over }: { challengeId: string; over: boolean }) {
  const load = useLive(() => loadStandings(challengeId), [challengeId, over], over);
  const standings = load.value;
  useEffect(() => {
    if (over && standings?.date) noteDailyPlayed(standings.type, standings.language, standings.date);
  }, [over, standings?.id]);

  return (
    <details class="challenge-banner" open={over}>
      <summary>
        <Icon name="right" />
        <strong>{standings?.date ? subjectOf(standings) : t.challenge}</strong>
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
        {standings?.yours && !embedded && <a href={href(`/challenges/${challengeId}`)}>{t.results}</a>}
      </div>
    </details>
  );
}
