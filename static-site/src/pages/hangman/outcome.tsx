import { t } from "#text/pages/hangman";
import { useAction, useLoad } from "../../api";
import type { Outcome } from "../../game/Completion";
import { href } from "../../i18n";
import { PractiseMissed } from "../../study/PractiseMissed";
import { Button, ErrorNotice } from "../../ui";
import { type Game, recentGames, replay } from "./kind";

/** What the completion banner says. `open` switches the page to another game. */
export function outcome(game: Game, open: (id: string) => void): Outcome {
  const recalled = game.rounds.filter((round) => round.roundWon).length;
  const all = game.rounds.length;
  return {
    won: recalled > all / 2,
    heading: recalled === all ? t.allRecalled : t.recalled(recalled, all),
    details: <Comparison game={game} />,
    actions: <Actions game={game} open={open} />,
  };
}

/** How this attempt stands against the others at the same terms. */
function Comparison({ game }: { game: Game }) {
  const recent = useLoad(recentGames, [game.id]).value ?? [];
  const listed = recent.find(({ id }) => id === game.id);
  const earlier = recent.filter(({ id, setId }) => id !== game.id && setId === listed?.setId);
  const beaten = earlier.length > 0 && earlier.every(({ score }) => (score ?? 0) < game.score);
  const best = Math.max(game.score, listed?.bestScore ?? 0);
  return <p>{beaten && best === game.score ? t.newBest : t.bestAtThese(best)}</p>;
}

function Actions({ game, open }: { game: Game; open(id: string): void }) {
  const replaying = useAction();
  return (
    <>
      {game.rounds.some((round) => !round.roundWon) && <PractiseMissed gameId={game.id} type="hangman" />}
      <Button
        icon="refresh"
        busy={replaying.busy}
        onClick={() => replaying.run(async () => open((await replay(game)).id))}
      >
        {t.replay}
      </Button>
      <a class="button quiet" href={href("/")}>
        {t.allGames}
      </a>
      <ErrorNotice error={replaying.error} onRetry={replaying.retry} />
    </>
  );
}
