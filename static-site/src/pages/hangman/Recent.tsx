import { useState } from "preact/hooks";
import { t } from "#text/pages/hangman";
import { type Schemas, useLoad } from "../../api";
import { GameList } from "../../challenges/GameList";
import { gameLink } from "../../challenges/games";
import { capitalized, formatDate } from "../../i18n";
import { ErrorNotice, Field } from "../../ui";
import { recentGames } from "./kind";

const SHOWN = 5;

/** The latest attempt at each recent set of terms. */
export function Recent() {
  const recent = useLoad(recentGames, []);
  const [level, setLevel] = useState("");
  const levels = [...new Set(recent.value?.flatMap((game) => game.difficulty ?? []))];
  const all = (recent.value ?? []).filter((game) => !level || game.difficulty === level);
  const latest = all.filter((game) => all.find(({ setId }) => setId === game.setId) === game).slice(0, SHOWN);
  if (latest.length === 0) return <ErrorNotice error={recent.error} onRetry={recent.reload} />;
  return (
    <section class="stack hangman-recent" aria-labelledby="hangman-recent">
      <h2 id="hangman-recent">{t.recent}</h2>
      {levels.length > 1 && (
        <Field label={t.recentLevel}>
          <select value={level} onChange={(event) => setLevel(event.currentTarget.value)}>
            <option value="">{t.anyLevel}</option>
            {levels.map((each) => (
              <option key={each} value={each}>
                {t.levels[each]}
              </option>
            ))}
          </select>
        </Field>
      )}
      <GameList rows={latest.map(rowOf)} />
    </section>
  );
}

function rowOf({ id, title, status, startedAt, bestScore }: Schemas["RecentHangman"]) {
  return {
    type: "hangman" as const,
    link: gameLink("hangman", `id=${id}`),
    title: capitalized(title),
    note:
      formatDate(startedAt, { day: "numeric", month: "short" }) + (bestScore === null ? "" : ` · ${t.best(bestScore)}`),
    aside: <small class="muted">{status === "in_progress" ? t.resume : t.seeResults}</small>,
  };
}
