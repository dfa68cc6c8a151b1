import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/challenges";
import { api, body, type Schemas, useAction } from "../../api";
import { GAME_TYPES, type GameType, nameOf } from "../../challenges/games";
import { href, language } from "../../i18n";
import { Button, Checkbox, Choice, ErrorNotice, Field } from "../../ui";
import { ClosingTimeField, momentOf } from "./ClosingTime";
import { useGameOptions } from "./useGameOptions";

export function NewChallengeForm() {
  const { query, route } = useLocation();
  const [type, setType] = useState(GAME_TYPES.find((each) => each === query.game) ?? (GAME_TYPES[0] as GameType));
  const [title, setTitle] = useState("");
  const [closes, setCloses] = useState("");
  const [hideLeaderboard, setHideLeaderboard] = useState(false);
  const puzzle = useGameOptions(type);
  const creating = useAction();

  async function create() {
    const closesAt = momentOf(closes);
    const options = { ...puzzle?.request, type, language, title, closesAt, hideLeaderboard };
    const { id } = await body(api.POST("/api/challenges", { body: options as Schemas["NewChallenge"] }));
    route(href(`/challenges/${id}`));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!creating.busy) creating.run(create);
      }}
    >
      <Choice<GameType>
        label={t.game}
        options={GAME_TYPES.map((value) => ({ value, label: nameOf(value) }))}
        value={type}
        onChange={setType}
      />
      {puzzle?.controls}
      <Field label={t.title} hint={t.optional}>
        <input maxLength={80} value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
      </Field>
      <ClosingTimeField value={closes} onChange={setCloses} />
      <Checkbox label={t.hideLeaderboard} checked={hideLeaderboard} onChange={setHideLeaderboard} />
      <ErrorNotice error={creating.error} />
      <Button type="submit" variant="primary" busy={creating.busy}>
        {t.create}
      </Button>
    </form>
  );
}
