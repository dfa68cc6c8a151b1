import "./wrdler.css";
import { t } from "#text/pages/wrdler";
import type { Schemas } from "../../api";
import { GameFrame, SetupForm, standardGame, useGame } from "../../game";
import { LANGUAGES, language } from "../../i18n";
import { Choice, useRemembered } from "../../ui";
import { Board } from "./Board";
import page from "./page";
import { SettingsButton, useSettings } from "./Settings";
import { useMusic } from "./sound";

type Game = Schemas["WrdlerState"];
type Options = Pick<Game, "wordlist" | "mode">;

const wrdler = standardGame<Game, Options>("wrdler");
const WORDLISTS = ["classic", "fourth_grade", "wordlist"] as const;
const MODES = ["classic", "strict"] as const;

export default function WrdlerPage() {
  const session = useGame(wrdler);
  const [settings, setSettings] = useSettings();
  useMusic(settings.music && session.game !== undefined);
  return (
    <GameFrame
      page={page}
      session={session}
      howToPlay={t.rules}
      setup={<Setup busy={session.busy} onStart={session.start} />}
      tools={<SettingsButton value={settings} onChange={setSettings} />}
      outcome={outcome}
      shareable={settings.shareLinks}
    >
      {(game) => <Board game={game} session={session} settings={settings} />}
    </GameFrame>
  );
}

function Setup({ busy, onStart }: { busy: boolean; onStart(options: Options): void }) {
  const [options, setOptions] = useRemembered<Options>(`wrdler.options.${language}`, {
    wordlist: "classic",
    mode: "classic",
  });
  return (
    <SetupForm busy={busy} onStart={() => onStart(options)}>
      {LANGUAGES[language].hasGradedWordLists && (
        <Choice
          label={t.wordlist}
          hint={t.wordlists[options.wordlist].hint}
          options={WORDLISTS.map((value) => ({ value, label: t.wordlists[value].name }))}
          value={options.wordlist}
          onChange={(wordlist) => setOptions({ ...options, wordlist })}
        />
      )}
      <Choice
        label={t.mode}
        hint={t.modes[options.mode].hint}
        options={MODES.map((value) => ({ value, label: t.modes[value].name }))}
        value={options.mode}
        onChange={(mode) => setOptions({ ...options, mode })}
      />
    </SetupForm>
  );
}

function outcome({ words, tier = "Keep practicing" }: Game) {
  return { won: tier !== "Keep practicing", heading: t.tiers[tier], details: <p>{t.summary(words.length)}</p> };
}
