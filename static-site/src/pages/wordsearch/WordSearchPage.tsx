import "./wordsearch.css";
import { t } from "#text/pages/wordsearch";
import type { Schemas } from "../../api";
import { GameFrame, LeftOutNotice, standardGame, useGame, WordGridSetup } from "../../game";
import { Checkbox, useRemembered } from "../../ui";
import { Board } from "./Board";
import page from "./page";

type Game = Schemas["WordSearchState"];
type Options = Schemas["NewWordSearch"];

const wordSearch = standardGame<Game, Options>("wordsearch");

export default function WordSearchPage() {
  const session = useGame(wordSearch);
  return (
    <GameFrame
      page={page}
      session={session}
      howToPlay={t.rules}
      setup={<Setup busy={session.busy} onStart={session.start} />}
      outcome={outcome}
      speech={({ word_language, language, words }) => ({
        language: word_language ?? language,
        solved: words.flatMap(({ found, display }) => (found ? display : [])),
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

function Setup({ busy, onStart }: { busy: boolean; onStart(options: Options): void }) {
  const [diagonal, setDiagonal] = useRemembered("wordsearch.diagonal", true);
  const [reverse, setReverse] = useRemembered("wordsearch.reverse", true);
  return (
    <WordGridSetup
      name="wordsearch"
      size={10}
      largestSize={20}
      words={8}
      busy={busy}
      onStart={(setup) => onStart({ allow_diagonal: diagonal, allow_reverse: reverse, ...setup })}
    >
      <Checkbox label={t.diagonal} checked={diagonal} onChange={setDiagonal} />
      <Checkbox label={t.reverse} checked={reverse} onChange={setReverse} />
    </WordGridSetup>
  );
}

function outcome({ words, score }: Game) {
  const won = score === words.length;
  return { won, heading: won ? t.won : t.lost, details: <p>{t.summary(score, words.length)}</p> };
}
