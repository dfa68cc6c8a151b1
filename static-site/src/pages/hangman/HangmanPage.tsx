import "./hangman.css";
import { t } from "#text/pages/hangman";
import { savedToken } from "../../api";
import { GameFrame, useGame } from "../../game";
import { onDemand } from "../../ui/onDemand";
import { type Game, hangman } from "./kind";
import { outcome } from "./outcome";
import { Play } from "./Play";
import page from "./page";
import { Setup } from "./Setup";

const Results = onDemand(async () => (await import("./Results")).Results);
const Recent = onDemand(async () => (await import("./Recent")).Recent);

export default function HangmanPage() {
  const session = useGame(hangman);
  return (
    <GameFrame
      page={page}
      session={session}
      howToPlay={t.rules}
      setup={
        <>
          <Setup busy={session.busy} onStart={session.start} />
          {savedToken() && <Recent />}
        </>
      }
      outcome={(game) => outcome(game, session.open)}
      speech={speech}
    >
      {(game) => (game.status === "completed" ? <Results game={game} /> : <Play game={game} session={session} />)}
    </GameFrame>
  );
}

function speech({ wordLanguage, rounds }: Game) {
  return {
    language: wordLanguage ?? rounds[0]?.language ?? "",
    solved: rounds.flatMap(({ roundWon, display }) => (roundWon && display) || []),
  };
}
