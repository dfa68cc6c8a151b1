import "./crossword.css";
import { t } from "#text/pages/crossword";
import type { Schemas } from "../../api";
import { GameFrame, LeftOutNotice, standardGame, useGame, WordGridSetup } from "../../game";
import { Board } from "./Board";
import type { Game } from "./clues";
import page from "./page";
import { saveLetters } from "./unsavedLetters";

const standard = standardGame<Game, Omit<Schemas["NewCrossword"], "type">>("crossword");

// Giving up counts the answers that stand right, so the server needs every letter first.
const crossword = { ...standard, resign: (game: Game) => saveLetters(game).then(standard.resign) };

export default function CrosswordPage() {
  const session = useGame(crossword);
  return (
    <GameFrame
      page={page}
      session={session}
      howToPlay={t.rules}
      setup={
        <WordGridSetup
          name="crossword"
          size={12}
          largestSize={25}
          words={10}
          busy={session.busy}
          onStart={session.start}
        />
      }
      outcome={outcome}
    >
      {(game) => (
        <>
          <Board game={game} session={session} />
          <LeftOutNotice game={game} />
        </>
      )}
    </GameFrame>
  );
}

function outcome({ clues }: Game) {
  const solved = clues.filter((clue) => clue.solved).length;
  const won = solved === clues.length;
  return { won, heading: won ? t.won : t.lost, details: <p>{t.summary(solved, clues.length)}</p> };
}
