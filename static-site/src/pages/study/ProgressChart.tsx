import { t } from "#text/pages/study";
import type { Schemas } from "../../api";
import { formatDate } from "../../i18n";

const dayOf = (date = "") => formatDate(date, { day: "numeric", month: "short", timeZone: "UTC" });

/** A bar for each day: the terms known, under those being learnt. */
export function ProgressChart({ days }: { days: Schemas["StudyDay"][] }) {
  const most = Math.max(0, ...days.map(({ learning, known }) => learning + known));
  const [first, last] = [days[0], days.at(-1)];
  if (most === 0 || !first || !last) return null;
  return (
    <section class="stack" aria-labelledby="study-progress">
      <h2 id="study-progress">{t.progress}</h2>
      <p class="muted">{t.progressSummary(first.known, last.known, last.learning)}</p>
      <div aria-hidden="true">
        <div class="study-chart">
          {days.map(({ date, learning, known }) => (
            <div key={date} title={`${dayOf(date)}. ${t.states.known}: ${known}. ${t.states.learning}: ${learning}`}>
              <i class="study-learning" style={{ "--share": learning / most }} />
              <i class="study-known" style={{ "--share": known / most }} />
            </div>
          ))}
        </div>
        <div class="study-heading muted">
          <small>{dayOf(first.date)}</small>
          <small>{dayOf(last.date)}</small>
        </div>
      </div>
    </section>
  );
}
