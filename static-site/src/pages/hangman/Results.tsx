import "./results.css";
import { t } from "#text/pages/hangman";
import { formatNumber } from "../../i18n";
import { TermOrigin } from "../../study/TermOrigin";
import { Icon } from "../../ui";
import type { Game, Round } from "./kind";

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
