import { t } from "#text/challenges";
import type { Load } from "../api";
import { embedded, href } from "../i18n";
import { Button, Loaded } from "../ui";
import { DailyResult } from "./DailyResult";
import { gameLink } from "./games";
import { Leaderboard } from "./Leaderboard";
import { Practise } from "./Practise";
import type { Standings } from "./standings";
import { WhoPlays } from "./WhoPlays";

interface Props {
  challengeId: string;
  load: Load<Standings>;
  over: boolean;
  name: string | undefined;
}

/** The unfolded banner: the top five or, in a daily puzzle, where the player stands. */
export function BannerDetails({ challengeId, load, over, name }: Props) {
  const standings = load.value;
  return (
    <div class="stack">
      {standings && name && <WhoPlays then={gameLink(standings.type, `game_id=${challengeId}`)} />}
      {!standings?.classId && (
        <Loaded load={load}>
          {(found) => (found.date ? <DailyResult standings={found} over={over} /> : <Leaderboard standings={found} />)}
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
  );
}
