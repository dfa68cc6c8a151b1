import { t } from "#text/pages/archive";
import type { Schemas } from "../../api";
import { today } from "../../challenges/days";
import { type GameType, gameLink } from "../../challenges/games";
import { DAILY } from "../../challenges/standings";
import { formatDate } from "../../i18n";

const SIGNS = { finished: "★", late: "✓", playing: "…", gave_up: "×" };
const WEEKDAYS = [0, 1, 2, 3, 4, 5, 6];
const DAY_MS = 86_400_000;

interface Props {
  type: GameType;
  /** As YYYY-MM. */
  month: string;
  /** The earliest day that has a puzzle. */
  first: string;
  games: Schemas["PlayedGame"][];
}

/** The dates of every week, from Monday, that has a day of the month. */
function weeksOf(month: string): string[][] {
  const start = new Date(`${month}-01`);
  const monday = start.getTime() - ((start.getUTCDay() + 6) % 7) * DAY_MS;
  return Array.from({ length: 6 }, (_, week) =>
    WEEKDAYS.map((day) => new Date(monday + (7 * week + day) * DAY_MS).toISOString().slice(0, 10)),
  ).filter((week) => week.some((date) => date.startsWith(month)));
}

export function Calendar({ type, month, first, games }: Props) {
  const weeks = weeksOf(month);

  function day(date: string) {
    const number = Number(date.slice(8));
    const game = games.find((each) => each.date === date);
    if (!game && (date < first || date > today())) return <span class="muted">{number}</span>;
    const mark = game?.status === "finished" && !game.ranked ? "late" : game?.status;
    const name = formatDate(date, { day: "numeric", month: "long", timeZone: "UTC" });
    return (
      <a
        href={gameLink(type, game ? `id=${game.id}` : `game_id=${DAILY}-${date}`)}
        class={mark}
        aria-label={mark ? `${name}, ${t.marks[mark]}` : name}
        aria-current={date === today() ? "date" : undefined}
      >
        {number}
        {mark && <small>{SIGNS[mark]}</small>}
      </a>
    );
  }

  return (
    <table aria-labelledby="archive-month">
      <thead>
        <tr>
          {weeks[0]?.map((date) => (
            <th key={date} scope="col">
              {formatDate(date, { weekday: "short", timeZone: "UTC" })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {weeks.map((week) => (
          <tr key={week[0]}>
            {week.map((date) => (
              <td key={date}>{date.startsWith(month) && day(date)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Legend() {
  const marks = Object.keys(SIGNS) as (keyof typeof SIGNS)[];
  return (
    <p class="row muted">
      {marks.map((mark) => (
        <small key={mark}>
          {SIGNS[mark]} {t.marks[mark]}
        </small>
      ))}
    </p>
  );
}
