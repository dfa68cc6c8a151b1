import { t as frame } from "#text/game";
import { t } from "#text/pages/wrdler";
import type { Schemas } from "../../api";
import { Button, Dialog } from "../../ui";
import { Breakdown } from "./ScorePanel";

const TIER_SCORES = [
  ["Keep practicing", "0–33"],
  ["Good", "34–37"],
  ["Great", "38–41"],
  ["Fantastic", "42+"],
] as const;

interface Props {
  game: Schemas["WrdlerState"];
  onPlayAgain(): void;
  onClose(): void;
}

export function GameOver({ game, onPlayAgain, onClose }: Props) {
  return (
    <Dialog title={t.gameOver} onClose={onClose}>
      <p class="wrdler-verdict">
        <strong>{game.tier && t.tiers[game.tier]}</strong> {t.points(game.score)}
      </p>
      <ol class="wrdler-tiers">
        {TIER_SCORES.map(([tier, scores]) => (
          <li key={tier} aria-current={tier === game.tier || undefined}>
            <span class="visually-hidden">{t.tiers[tier]}: </span>
            {scores}
          </li>
        ))}
      </ol>
      <Breakdown game={game} />
      <div class="row">
        <Button variant="primary" onClick={onPlayAgain}>
          {frame.playAgain}
        </Button>
        <Button onClick={onClose}>{t.seeBoard}</Button>
      </div>
    </Dialog>
  );
}
