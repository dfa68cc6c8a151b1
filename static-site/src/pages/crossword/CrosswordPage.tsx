import "./crossword.css";
import { t } from "#text/pages/crossword";
import { GameFrame, LeftOutNotice, standardGame, useGame } from "../../game";
import { PractiseMissed } from "../../study/PractiseMissed";
import { Board } from "./Board";
import type { Game } from "./clues";
import page from "./page";
import { type Options, Setup } from "./Setup";
import { saveLetters } from "./unsavedLetters";

const standard = standardGame<Game, Options>("crossword");

// Giving up counts the answers that stand right, so the server needs every letter first.
const crossword = { ...standard, resign: (game: Game) => saveLetters(game).then(standard.resign) };

export default function CrosswordPage() {
  const session = useGame(crossword);
  return (
    <GameFrame
      page={page}
      session={session}
      howToPlay={t.rules}
      setup={<Setup busy={session.busy} onStart={session.start} />}
      outcome={outcome}
      speech={({ word_language, language, clues }) => ({
        language: word_language ?? language,
        solved: clues.flatMap(({ solved, answer }) => (solved && answer) || []),
      })}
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

function outcome({ id, clues }: Game) {
  const solved = clues.filter((clue) => clue.solved).length;
  const won = solved === clues.length;
  return {
    won,
    heading: won ? t.won : t.lost,
    details: <p>{t.summary(solved, clues.length)}</p>,
    actions: !won && <PractiseMissed gameId={id} type={clues.every((clue) => !clue.anagram) ? "recall" : "hangman"} />,
  };
}
