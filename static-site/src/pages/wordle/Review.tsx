import { t } from "#text/pages/wordle";
import { type Schemas, useLoad } from "../../api";
import { embedded } from "../../i18n";
import { ErrorNotice, Icon, Loading } from "../../ui";
import { askReview, SmallRow, solverLink } from "../../wordle";
import type { Game } from "./Board";

type Turn = Schemas["ReviewedTurn"];

/** The solver's verdict on each turn of a finished game. */
export function Review({ game }: { game: Game }) {
  const { language, rows, hard_mode: hardMode } = game;
  const mode = { hardMode, familiar: true };
  const review = useLoad((signal) => askReview(language, { rows, ...mode }, signal), [game.id]);
  // The solver is not served under /embed, and the opener needs no position.
  const linkBefore = (turn: number) =>
    turn === 0 || embedded ? undefined : solverLink(language, { rows: rows.slice(0, turn), ...mode });

  return (
    <section class="card stack" aria-labelledby="wordle-review">
      <h2 id="wordle-review">{t.review}</h2>
      <ErrorNotice error={review.error} onRetry={review.reload} />
      {review.loading && <Loading label={t.reviewing} />}
      {review.value && (
        <>
          <ol class="wordle-turns">
            {review.value.turns.map((turn, index) => (
              <li key={index}>
                <SmallRow row={turn} />
                <Verdict turn={turn} link={linkBefore(index)} />
              </li>
            ))}
          </ol>
          <small class="muted">{t.reviewKey}</small>
        </>
      )}
    </section>
  );
}

function Verdict({ turn, link }: { turn: Turn; link?: string }) {
  const best = turn.bestGuess.word.toUpperCase();
  return (
    <dl>
      <div>
        <dt>{t.wordsLeft}</dt>
        <dd>{t.narrowed(turn.candidatesBefore, turn.candidatesAfter)}</dd>
      </div>
      <div>
        <dt>{t.bestGuess}</dt>
        <dd>
          {link ? (
            <a href={link} title={t.openInSolver}>
              {best}
            </a>
          ) : (
            best
          )}
          {turn.bestGuess.word === turn.guess && <Icon name="check" />}
        </dd>
      </div>
      <Mark label={t.skill} mark={turn.skill} />
      <Mark label={t.luck} mark={turn.luck} />
    </dl>
  );
}

function Mark({ label, mark }: { label: string; mark: number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd class="wordle-mark" style={{ "--mark": mark }}>
        {mark}
      </dd>
    </div>
  );
}
