import "./archive.css";
import { useLocation } from "preact-iso";
import { t } from "#text/pages/archive";
import { api, body, useLoad } from "../../api";
import { today } from "../../challenges/days";
import { GAME_TYPES, hueOf, nameOf } from "../../challenges/games";
import { formatDate, href, language } from "../../i18n";
import { ErrorNotice, Field, IconButton } from "../../ui";
import { Calendar, Legend } from "./Calendar";
import page from "./page";

function shifted(month: string, by: number): string {
  const day = new Date(`${month}-01`);
  day.setUTCMonth(day.getUTCMonth() + by);
  return day.toISOString().slice(0, 7);
}

/** The game and the month are in the address, so that Back from a puzzle returns to them. */
export default function ArchivePage() {
  const { query, route } = useLocation();
  const thisMonth = today().slice(0, 7);
  const type = GAME_TYPES.find((each) => each === query.game) ?? "crossword";
  const month = query.month?.match(/^2\d{3}-(0[1-9]|1[0-2])$/)?.[0] ?? thisMonth;
  const load = useLoad(
    () => body(api.GET("/api/players/me/dailies", { params: { query: { type, language, month } } })),
    [type, month],
  );
  const first = load.value?.first ?? "";
  const show = (game: string, shown: string) => route(href(`/archive?game=${game}&month=${shown}`), true);

  return (
    <div class={`archive stack ${hueOf(type)}`}>
      <h1>{page.title}</h1>
      <p class="muted">{t.intro}</p>
      <Field label={t.game}>
        <select value={type} onChange={(event) => show(event.currentTarget.value, month)}>
          {GAME_TYPES.map((each) => (
            <option key={each} value={each}>
              {nameOf(each)}
            </option>
          ))}
        </select>
      </Field>
      <header>
        <IconButton
          icon="left"
          label={t.earlier}
          disabled={`${month}-01` <= first}
          onClick={() => show(type, shifted(month, -1))}
        />
        <h2 id="archive-month" aria-live="polite">
          {formatDate(`${month}-01`, { month: "long", year: "numeric", timeZone: "UTC" })}
        </h2>
        <IconButton
          icon="right"
          label={t.later}
          disabled={month >= thisMonth}
          onClick={() => show(type, shifted(month, 1))}
        />
      </header>
      <ErrorNotice error={load.error} onRetry={load.reload} />
      <Calendar {...{ type, month, first }} games={load.value?.games.filter((game) => game.type === type) ?? []} />
      <Legend />
    </div>
  );
}
