import "./recall.css";
import { t } from "#text/pages/recall";
import { GameFrame, useGame } from "../../game";
import { PractiseMissed } from "../../study/PractiseMissed";
import { DoneCards } from "./DoneCards";
import { type Game, isWon, languageOf, recall } from "./kind";
import { OpenCard } from "./OpenCard";
import page from "./page";
import { Setup } from "./Setup";

export default function RecallPage() {
  const session = useGame(recall);
  return (
    <GameFrame
      narrow
      page={page}
      session={session}
      howToPlay={t.rules}
      setup={<Setup busy={session.busy} onStart={session.start} />}
      outcome={outcome}
      speech={(game) => ({ language: languageOf(game), solved: game.done.filter(isWon).map(({ term }) => term) })}
    >
      {(game) => (
        <div class="stack">
          {game.open && <OpenCard game={game} card={game.open} session={session} />}
          <DoneCards game={game} />
        </div>
      )}
    </GameFrame>
  );
}

function outcome({ id, done, mode }: Game) {
  const recalled = done.filter(isWon).length;
  return {
    won: recalled > done.length / 2,
    heading: t.recalled(recalled, done.length),
    actions: recalled < done.length && <PractiseMissed gameId={id} type="recall" mode={mode} />,
  };
}
