import "./challenge.css";
import { useEffect } from "preact/hooks";
import { t } from "#text/challenges";
import { savedToken } from "../api";
import { formatNumber } from "../i18n";
import { lms } from "../lms";
import { Icon } from "../ui";
import { onDemand } from "../ui/onDemand";
import { subtitleOf } from "./games";
import { noteDailyPlayed } from "./memory";
import { AFTER_A_GAME, NEVER } from "./schedules";
import { loadStandings } from "./standings";
import { usePolling } from "./usePolling";

const BannerDetails = onDemand(async () => (await import("./BannerDetails")).BannerDetails);

interface Props {
  challengeId: string;
  over: boolean;
  score: number | undefined;
}

/** Who is playing, and how others did. In play it is one line of a fixed height, so that the board never moves under a finger. */
export function ChallengeBanner({ challengeId, over, score }: Props) {
  // A school's system is told each change of the percentage, which only the server can work out.
  const load = usePolling(
    () => loadStandings(challengeId),
    [challengeId, over, lms && score],
    over ? AFTER_A_GAME : NEVER,
  );
  const standings = load.value;
  useEffect(() => {
    if (over && standings?.date) noteDailyPlayed(standings.type, standings.language, standings.date);
  }, [over, standings?.id]);
  useEffect(() => {
    if (lms) parent.postMessage({ token: savedToken(), percent: standings?.percent, completed: over }, lms.origin);
  }, [standings?.percent, over]);

  const name = standings?.date ? undefined : standings?.playerName;
  return (
    <details class="challenge-banner" open={over}>
      <summary>
        <Icon name="right" />
        <strong>
          {standings?.date ? (
            subtitleOf(standings)
          ) : name ? (
            <bdi>
              {t.playingAs} {name}
            </bdi>
          ) : (
            t.challenge
          )}
        </strong>
        <span>
          {!standings?.date &&
            standings?.leaderboard.map((leader, index) => (
              <span key={index}>
                {index + 1}. <bdi>{leader.name}</bdi> <b>{formatNumber(leader.score)}</b>{" "}
              </span>
            ))}
        </span>
      </summary>
      <BannerDetails {...{ challengeId, load, over, name }} />
    </details>
  );
}
