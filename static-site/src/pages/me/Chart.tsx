import { useState } from "preact/hooks";
import { t } from "#text/pages/me";
import { GAME_TYPES, type GameType, hueOf, nameOf } from "../../challenges/games";
import { formatDate, formatNumber } from "../../i18n";
import { Choice } from "../../ui";
import type { PlayedGame } from "./profile";

const BARS = 10;

/** The latest scores in one game at a time, since each game has a scale of its own. */
export function Chart({ history }: { history: PlayedGame[] }) {
  const ended = history.filter(({ status }) => status !== "playing");
  const [type, setType] = useState<GameType | undefined>(ended[0]?.type);
  if (!type) return null;

  const types = GAME_TYPES.filter((each) => ended.some((game) => game.type === each));
  const bars = ended
    .filter((game) => game.type === type)
    .slice(0, BARS)
    .reverse();
  const best = Math.max(1, ...bars.map(({ score = 0 }) => score));
  const caption = t.chartCaption(nameOf(type));
  return (
    <section class="stack">
      <h2>{t.chart}</h2>
      {types.length > 1 && (
        <Choice<GameType>
          label={t.game}
          options={types.map((value) => ({ value, label: nameOf(value) }))}
          value={type}
          onChange={setType}
        />
      )}
      <ol class={`me-chart ${hueOf(type)}`} aria-label={caption}>
        {bars.map(({ id, score = 0, startedAt }) => (
          <li key={id} style={{ "--share": score / best }}>
            <span class="visually-hidden">{formatDate(startedAt)}: </span>
            {formatNumber(score)}
          </li>
        ))}
      </ol>
      <small class="muted" aria-hidden="true">
        {caption}
      </small>
    </section>
  );
}
