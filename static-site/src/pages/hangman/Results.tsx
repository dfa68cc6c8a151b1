import "./results.css";
import { t } from "#text/pages/hangman";
import { useAction, useLoad } from "../../api";
import type { Outcome } from "../../game/Completion";
import { formatNumber, href } from "../../i18n";
import { PractiseMissed } from "../../study/PractiseMissed";
import { TermOrigin } from "../../study/TermOrigin";
import { Button, ErrorNotice, Icon } from "../../ui";
import { type Game, type Round, recentGames, replay } from "./kind";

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

export function Results({ game }: { game: Game }) {
  return (
    <ol class="hangman-results" aria-label={t.breakdown}>
      {game.rounds.map((round) => (
        <li key={round.term} class={endingOf(round)}>
          <Icon name={round.roundWon ? "check" : "close"} />
          <h3 lang={game.wordLanguage ?? round.language}>
            <bdi>{game.wordLanguage ? round.display : round.term}</bdi>
          </h3>
          <b>{round.roundScore ? `+${formatNumber(round.roundScore)}` : ""}</b>
          {round.definition && <p>{round.definition}</p>}
          <small class="muted">{factsOf(round).join(" · ")}</small>
          <TermOrigin gameId={game.id} term={round.term ?? ""} documentIds={game.documentIds} />
        </li>
      ))}
    </ol>
  );
}

function endingOf({ roundWon, guessedLetters }: Round): string {
  if (guessedLetters.length === 0) return "unplayed";
  return roundWon ? "won" : "lost";
}

function factsOf({ roundWon, guessedLetters, wrongGuesses, hintUsed, difficulty, multiplier = 1 }: Round): string[] {
  if (guessedLetters.length === 0) return [t.notPlayed];
  return [
    roundWon ? t.won : t.lost,
    t.wrongGuesses(wrongGuesses),
    ...(hintUsed ? [t.hintUsed] : []),
    `${t.levels[difficulty]} ×${formatNumber(multiplier)}`,
  ];
}
