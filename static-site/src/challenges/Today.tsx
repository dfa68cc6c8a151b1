import "./today.css";
import { t } from "#text/today";
import { formatDate, href, language } from "../i18n";
import { Icon } from "../ui";
import { today } from "./days";
import { GAME_TYPES, gameLink, hueOf, nameOf } from "./games";
import { hasPlayedDaily } from "./memory";
import { DAILY } from "./standings";

/** Links to the daily puzzles. It asks the server nothing, so a visit makes no puzzle and no player. */
export function Today() {
  const date = today();
  return (
    <section class="today card" aria-labelledby="today">
      <div>
        <h2 id="today">{t.today}</h2>
        <p class="muted">
          {formatDate(date, { day: "numeric", month: "long", timeZone: "UTC" })}. {t.same}
        </p>
      </div>
      <a href={href("/archive")}>{t.archive}</a>
      <ul>
        {GAME_TYPES.map((type) => {
          const played = hasPlayedDaily(type, language, date);
          return (
            <li key={type} class={hueOf(type)}>
              <a
                href={gameLink(type, `game_id=${DAILY}`)}
                aria-label={`${t.today}: ${nameOf(type)}${played ? `, ${t.played}` : ""}`}
              >
                {played && <Icon name="check" />}
                {nameOf(type)}
              </a>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
