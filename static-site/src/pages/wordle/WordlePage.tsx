import "./wordle.css";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t as optionText } from "#text/challengeOptions/wordle";
import { t } from "#text/pages/wordle";
import type { Schemas } from "../../api";
import { GameFrame, SetupForm, SourcePicker, sourceFields, standardGame, useGame, useSource } from "../../game";
import { Checkbox, useRemembered } from "../../ui";
import { HardModeOption, LengthOption, SmallRow } from "../../wordle";
import { StatisticsButton } from "../../wordle/Statistics";
import { Board, type Game } from "./Board";
import page from "./page";
import { Share } from "./Share";

type Options = Omit<Schemas["NewWordle"], "type">;

const wordle = standardGame<Game, Options>("wordle");

const howToPlay = [
  t.aim,
  ...t.examples.map(({ row, meaning }) => (
    <div key={row.guess} class="wordle-example">
      <SmallRow row={row} />
      {meaning}
    </div>
  )),
  t.scoring,
];

export default function WordlePage() {
  const session = useGame(wordle);
  return (
    <GameFrame
      narrow
      page={page}
      session={session}
      howToPlay={howToPlay}
      setup={<Setup busy={session.busy} onStart={session.start} />}
      outcome={outcome}
    >
      {(game) => <Board game={game} session={session} />}
    </GameFrame>
  );
}

function Setup({ busy, onStart }: { busy: boolean; onStart(options: Options): void }) {
  const [length, setLength] = useRemembered("wordle.length", 5);
  const [hardMode, setHardMode] = useRemembered("wordle.hardMode", false);
  const [ownWords, setOwnWords] = useState("list" in useLocation().query);
  const [source, setSource] = useSource();
  const words = ownWords ? { ...sourceFields(source), any_length: true } : { word_length: length };
  return (
    <SetupForm busy={busy} onStart={() => onStart({ ...words, hard_mode: hardMode })}>
      {!ownWords && <LengthOption value={length} onChange={setLength} />}
      <Checkbox label={optionText.ownWords} checked={ownWords} onChange={setOwnWords} />
      {ownWords && <SourcePicker value={source} onChange={setSource} />}
      <HardModeOption value={hardMode} onChange={setHardMode} />
    </SetupForm>
  );
}

function outcome(game: Game) {
  const { won = false, rows, answer = "" } = game;
  return {
    won,
    heading: (won && t.praise[rows.length - 1]) || t.lost,
    details: (
      <p>
        {won ? t.solved(rows.length) : t.theWordWas}{" "}
        <strong>{answer.toLocaleUpperCase(game.word_language ?? game.language)}</strong>
      </p>
    ),
    actions: (
      <>
        {rows.length > 0 && <Share game={game} />}
        {game.ranked && <StatisticsButton />}
      </>
    ),
  };
}
