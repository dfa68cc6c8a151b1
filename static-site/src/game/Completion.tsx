import "./completion.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { t } from "#text/game";
import { formatNumber } from "../i18n";
import { Button } from "../ui";
import type { Progress } from "./kinds";
import { elapsed } from "./Timer";

export interface Outcome {
  /** Whether to celebrate. */
  won: boolean;
  heading: string;
  /** Goes under the heading: the answer, or a breakdown of the score. */
  details?: ComponentChildren;
  /** More buttons, beside Play Again. */
  actions?: ComponentChildren;
}

interface Props extends Outcome {
  progress: Progress;
  onPlayAgain(): void;
  /** Buttons that every game has. */
  children: ComponentChildren;
}

const CONFETTI = 14;

export function Completion({ won, heading, details, actions, progress, onPlayAgain, children }: Props) {
  const id = useId();
  return (
    <section class={`completion card ${won ? "won" : ""}`} aria-labelledby={id}>
      {won && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, piece) => (
            <i key={piece} />
          ))}
        </div>
      )}
      <div class="completion-text">
        <h2 id={id} tabIndex={-1}>
          {heading}
        </h2>
        {details}
      </div>
      <dl>
        {progress.startedAt && <Figure label={t.time} value={elapsed(progress)} />}
        {progress.score !== undefined && <Figure label={t.score} value={formatNumber(progress.score)} />}
      </dl>
      <div class="row">
        <Button variant="primary" onClick={onPlayAgain}>
          {t.playAgain}
        </Button>
        {children}
        {actions}
      </div>
    </section>
  );
}

function Figure({ label, value }: { label: string; value: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}
