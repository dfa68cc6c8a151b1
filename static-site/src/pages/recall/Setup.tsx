import { t } from "#text/pages/recall";
import { api, at, body, useLoad } from "../../api";
import { SetupForm, SourcePicker, sourceFields, useSource } from "../../game";
import { href, language, languageName } from "../../i18n";
import { useVoice } from "../../speech/voices";
import { usePractice } from "../../study/usePractice";
import { Choice, Slider, useRemembered } from "../../ui";
import type { Game, Options } from "./kind";

const MODES = ["forward", "reverse", "dictation"] as const;

export function Setup({ busy, onStart }: { busy: boolean; onStart(options: Options): void }) {
  const [source, setSource] = useSource();
  const [count, setCount] = useRemembered("recall.words", 10);
  const [mode, setMode] = useRemembered<Game["mode"]>("recall.mode", "forward");
  const own = source.listId !== undefined;
  const { practice, control } = usePractice(own);
  const list = useLoad(
    async () => (source.listId ? body(api.GET("/api/lists/{id}", at(source.listId))) : undefined),
    [source.listId],
  );
  const spoken = list.value?.language ?? language;
  const voice = useVoice(spoken);
  // A category's clues are no translations.
  const modes = MODES.filter((each) => ({ forward: true, reverse: own, dictation: voice })[each]);
  const asked = modes.find((each) => each === mode) ?? "forward";
  const named = own || source.categoryId !== undefined;

  return (
    <SetupForm
      busy={busy}
      onStart={() => onStart({ ...sourceFields(source), word_count: count, mode: asked, practice: practice && named })}
    >
      <SourcePicker value={source} onChange={setSource} />
      <a href={href("/study")}>{t.fromChapter}</a>
      {modes.length > 1 && (
        <Choice<Game["mode"]>
          label={t.mode}
          options={modes.map((value) => ({ value, label: t.modes[value] }))}
          value={asked}
          onChange={setMode}
        />
      )}
      {!voice && <small class="muted">{t.noDictation(languageName(spoken))}</small>}
      <Slider label={t.cards} min={3} max={30} value={count} onChange={setCount} />
      {control}
    </SetupForm>
  );
}
