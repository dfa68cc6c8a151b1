import "./challenge.css";
import { useEffect } from "preact/hooks";
import { t } from "#text/challenges";
import { savedToken, useLoad } from "../api";
import { embedded, formatNumber, href } from "../i18n";
import { lms } from "../lms";
import { Button, Icon, Loaded } from "../ui";
import { gameLink, subtitleOf } from "./games";
import { Leaderboard } from "./Leaderboard";
import { noteDailyPlayed } from "./memory";
import { Practise } from "./Practise";
import { AFTER_A_GAME, NEVER } from "./schedules";
import { loadStandings } from "./standings";
import { usePolling } from "./usePolling";
import { WhoPlays } from "./WhoPlays";

interface Props {
  challengeId: string;
  over: boolean;
  score: number | undefined;
}

/** Who is playing, and the top five or, in a daily puzzle, where the player stands. In play it is one line of a fixed height, so that the board never moves under a finger. */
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

  const Daily = useLoad(async () => (standings?.date ? import("./DailyResult") : undefined), [standings?.date]).value
    ?.default;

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
      <div class="stack">
        {standings && name && <WhoPlays then={gameLink(standings.type, `game_id=${challengeId}`)} />}
        {!standings?.classId && (
          <Loaded load={load}>
            {(found) =>
              found.date ? Daily && <Daily standings={found} over={over} /> : <Leaderboard standings={found} />
            }
          </Loaded>
        )}
        {over && !standings?.classId && (
          <Button icon="refresh" busy={load.loading} onClick={load.reload}>
            {t.refresh}
          </Button>
        )}
        {over && standings && !standings.date && <Practise challengeId={challengeId} type={standings.type} />}
        {standings?.classId && !standings.yours && !embedded && <a href={href("/join")}>{t.homework}</a>}
        {standings?.yours && !embedded && <a href={href(`/challenges/${challengeId}`)}>{t.results}</a>}
      </div>
    </details>
  );
}
