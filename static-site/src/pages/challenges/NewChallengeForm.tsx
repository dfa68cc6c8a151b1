import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/challenges";
import { api, at, body, type Schemas, savedToken, useAction, useLoad } from "../../api";
import { GAME_TYPES, type GameType, nameOf } from "../../challenges/games";
import { href, language } from "../../i18n";
import { Button, Checkbox, Choice, ErrorNotice, Field, useRemembered } from "../../ui";
import { ClosingTimeField, momentOf } from "./ClosingTime";
import { useGameOptions } from "./useGameOptions";

export function NewChallengeForm() {
  const { query, route } = useLocation();
  const [type, setType] = useState(GAME_TYPES.find((each) => each === query.game) ?? (GAME_TYPES[0] as GameType));
  const [title, setTitle] = useState("");
  const [closes, setCloses] = useState("");
  const [hideLeaderboard, setHideLeaderboard] = useState(false);
  const [due, setDue] = useState("");
  const [live, setLive] = useState(false);
  const [lastClass, rememberClass] = useRemembered("lastClass", "");
  const [picked, setPicked] = useState(query.class ?? lastClass);
  const classes = useLoad(async () => (savedToken() ? body(api.GET("/api/classes")) : []), []);
  const classId = classes.value?.find(({ id }) => id === picked)?.id;
  const puzzle = useGameOptions(type);
  const creating = useAction();

  async function create() {
    const closesAt = momentOf(closes);
    const options = {
      ...puzzle?.request,
      type,
      language,
      title,
      closesAt,
      hideLeaderboard,
      live,
    } as Schemas["NewChallenge"];
    const { id } = await body(
      classId
        ? api.POST("/api/classes/{id}/assignments", { ...at(classId), body: { ...options, dueAt: momentOf(due) } })
        : api.POST("/api/challenges", { body: options }),
    );
    rememberClass(classId ?? "");
    route(href(`/challenges/${id}`));
  }

  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        // Until the classes are there, homework would be set as an open link.
        if (!creating.busy && !(picked && classes.value === undefined)) creating.run(create);
      }}
    >
      <ErrorNotice error={classes.error} onRetry={classes.reload} />
      {classes.value?.length ? (
        <Field label={t.whoFor}>
          <select value={classId ?? ""} onChange={(event) => setPicked(event.currentTarget.value)}>
            <option value="">{t.anyone}</option>
            {classes.value.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </Field>
      ) : (
        <a href={href("/classes")}>{t.makeClass}</a>
      )}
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
      {classId && <ClosingTimeField label={t.dueAt} hint={t.dueHint} value={due} onChange={setDue} />}
      <ClosingTimeField value={closes} onChange={setCloses} />
      {!classId && <Checkbox label={t.hideLeaderboard} checked={hideLeaderboard} onChange={setHideLeaderboard} />}
      <Checkbox label={t.live} hint={t.liveHint} checked={live} onChange={setLive} />
      <ErrorNotice error={creating.error} />
      <Button type="submit" variant="primary" busy={creating.busy}>
        {classId ? t.assign : t.create}
      </Button>
    </form>
  );
}
