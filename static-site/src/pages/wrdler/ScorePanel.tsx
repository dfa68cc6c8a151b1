import { t } from "#text/pages/wrdler";
import type { Schemas } from "../../api";
import { WRONG_GUESS_LIMIT } from "./limits";

type Game = Schemas["WrdlerState"];

export function ScorePanel({ game, showWrongGuesses }: { game: Game; showWrongGuesses: boolean }) {
  const wrong = game.incorrect_guesses;
  return (
    <section class="wrdler-score card stack" aria-label={t.score}>
      <h2>
        {t.score} <b>{game.score}</b>
      </h2>
      <Breakdown game={game} />
      <div class="wrdler-wrong">
        <p>{t.wrongGuesses(wrong.length, WRONG_GUESS_LIMIT)}</p>
        <div aria-hidden="true">
          {Array.from({ length: WRONG_GUESS_LIMIT }, (_, index) => (
            <i key={index} class={index < wrong.length ? "spent" : undefined} />
          ))}
        </div>
        {showWrongGuesses && wrong.length > 0 && (
          <ul lang={game.language}>
            {wrong.map((word) => (
              <li key={word}>{word}</li>
            ))}
          </ul>
        )}
      </div>
    </section>
  );
}

/** What each word scored. */
export function Breakdown({ game: { words, missed_words: missed = [], language } }: { game: Game }) {
  if (words.length + missed.length === 0) return <p class="muted">{t.noWordsYet}</p>;
  return (
    <table class="wrdler-words table">
      <thead>
        <tr>
          {t.columns.map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {words.map(({ text, points }) => (
          <tr key={text}>
            <th scope="row" lang={language}>
              {text}
            </th>
            <td>{text.length}</td>
            <td>+{points - text.length}</td>
            <td>{points}</td>
          </tr>
        ))}
        {missed.map((text) => (
          <tr key={text} class="muted">
            <th scope="row" lang={language}>
              {text}
            </th>
            <td colSpan={3}>{t.missed}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
