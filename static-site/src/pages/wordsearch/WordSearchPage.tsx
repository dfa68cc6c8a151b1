import "./wordsearch.css";
import type { Schemas } from "../../api";
import { GameFrame, SetupForm, SourcePicker, sourceFields, standardGame, useGame, useSource } from "../../game";
import { Checkbox, Slider, useRemembered } from "../../ui";
import { Board } from "./Board";
import { t } from "./messages";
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
    >
      {(game) => <Board game={game} session={session} />}
    </GameFrame>
  );
}

function Setup({ busy, onStart }: { busy: boolean; onStart(options: Options): void }) {
  const [source, setSource] = useSource();
  const [options, setOptions] = useRemembered("wordsearch.options", {
    board_size: 10,
    word_count: 8,
    allow_diagonal: true,
    allow_reverse: true,
  });
  const set = (name: keyof typeof options) => (value: number | boolean) => setOptions({ ...options, [name]: value });
  return (
    <SetupForm busy={busy} onStart={() => onStart({ ...sourceFields(source), ...options })}>
      <SourcePicker value={source} onChange={setSource} />
      <Slider
        label={t.boardSize}
        min={8}
        max={20}
        value={options.board_size}
        format={(size) => `${size} × ${size}`}
        onChange={set("board_size")}
      />
      <Slider label={t.wordCount} min={3} max={30} value={options.word_count} onChange={set("word_count")} />
      <Checkbox label={t.diagonal} checked={options.allow_diagonal} onChange={set("allow_diagonal")} />
      <Checkbox label={t.reverse} checked={options.allow_reverse} onChange={set("allow_reverse")} />
    </SetupForm>
  );
}

function outcome({ words, score }: Game) {
  const won = score === words.length;
  return { won, heading: won ? t.won : t.lost, details: <p>{t.summary(score, words.length)}</p> };
}
