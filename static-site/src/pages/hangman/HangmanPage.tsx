import "./hangman.css";
import { t } from "#text/pages/hangman";
import { GameFrame, useGame } from "../../game";
import { useRemembered } from "../../ui";
import { hangman } from "./kind";
import type { LivesTheme } from "./Lives";
import { LivesPicker } from "./LivesPicker";
import { Play } from "./Play";
import page from "./page";
import { Recent } from "./Recent";
import { outcome, Results } from "./Results";
import { Setup } from "./Setup";

export default function HangmanPage() {
  const session = useGame(hangman);
  const [theme, setTheme] = useRemembered<LivesTheme>("hangman.lives", "books");
  return (
    <GameFrame
      page={page}
      session={session}
      howToPlay={t.rules}
      tools={session.stage === "playing" && <LivesPicker value={theme} onChange={setTheme} />}
      setup={
        <>
          <Setup busy={session.busy} onStart={session.start} />
          <Recent />
        </>
      }
      outcome={(game) => outcome(game, session.open)}
    >
      {(game) =>
        game.status === "completed" ? <Results game={game} /> : <Play game={game} session={session} theme={theme} />
      }
    </GameFrame>
  );
}
