import { savedToken, useLoad } from "../../api";
import { capitalized, formatDate, href } from "../../i18n";
import { ErrorNotice } from "../../ui";
import { recentGames } from "./kind";
import { t } from "./messages";

const SHOWN = 5;

/** The latest attempt at each recent set of terms. A first visit shows nothing. */
export function Recent() {
  const recent = useLoad(async () => (savedToken() ? recentGames() : []), []);
  const all = recent.value ?? [];
  const latest = all.filter((game) => all.find(({ setId }) => setId === game.setId) === game).slice(0, SHOWN);
  if (latest.length === 0) return <ErrorNotice error={recent.error} onRetry={recent.reload} />;
  return (
    <section class="hangman-recent" aria-labelledby="hangman-recent">
      <h2 id="hangman-recent">{t.recent}</h2>
      <ul>
        {latest.map(({ id, title, status, startedAt, bestScore }) => (
          <li key={id}>
            <a href={href(`/hangman?id=${id}`)}>
              <strong>{capitalized(title)}</strong>
              <span>{bestScore !== null && t.best(bestScore)}</span>
              <small class="muted">{formatDate(startedAt)}</small>
              <small>{status === "in_progress" ? t.resume : t.seeResults}</small>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
