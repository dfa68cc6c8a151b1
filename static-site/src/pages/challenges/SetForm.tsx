import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, body, type Schemas, useAction } from "../../api";
import { GAME_TYPES, type GameType, nameOf } from "../../challenges/games";
import { href, language } from "../../i18n";
import { Button, Checkbox, Choice, ErrorNotice, Field } from "../../ui";
import { t } from "./messages";
import { usePuzzleOptions } from "./PuzzleOptions";

export function SetForm() {
  const { query, route } = useLocation();
  const [type, setType] = useState(GAME_TYPES.find((each) => each === query.game) ?? "wordsearch");
  const [title, setTitle] = useState("");
  const [closes, setCloses] = useState("");
  const [hideLeaderboard, setHideLeaderboard] = useState(false);
  const puzzle = usePuzzleOptions(type);
  const setting = useAction();

  async function set() {
    const closesAt = closes ? new Date(closes).toISOString() : undefined;
    const options = { ...puzzle.options, type, language, title, closesAt, hideLeaderboard };
    const { id } = await body(api.POST("/api/challenges", { body: options as Schemas["NewChallenge"] }));
    route(href(`/challenges/${id}`));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!setting.busy) setting.run(set);
      }}
    >
      <Choice<GameType>
        label={t.game}
        options={GAME_TYPES.map((value) => ({ value, label: nameOf(value) }))}
        value={type}
        onChange={setType}
      />
      {puzzle.fields}
      <Field label={t.title} hint={t.optional}>
        <input maxLength={80} value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
      </Field>
      <Field label={t.closesAt} hint={t.closesHint}>
        <input
          type="datetime-local"
          max="9999-12-30T00:00"
          value={closes}
          onInput={(event) => setCloses(event.currentTarget.value)}
        />
      </Field>
      <Checkbox label={t.hideLeaderboard} checked={hideLeaderboard} onChange={setHideLeaderboard} />
      <ErrorNotice error={setting.error} />
      <Button type="submit" variant="primary" busy={setting.busy}>
        {t.create}
      </Button>
    </form>
  );
}
