import "./statistics.css";
import { useState } from "preact/hooks";
import { t } from "#text/wordleStatistics";
import { api, body, type Schemas, useLoad } from "../api";
import { formatNumber, formatPercent } from "../i18n";
import { Button, Dialog, Loaded } from "../ui";

export function Statistics({ totals: { played, won, guesses, winStreak } }: { totals: Schemas["WordleStatistics"] }) {
  const figures = [
    [t.played, formatNumber(played)],
    [t.won, formatPercent(played && (100 * won) / played)],
    [t.streak, formatNumber(winStreak.current)],
    [t.longest, formatNumber(winStreak.longest)],
  ];
  return (
    <div class="wordle-statistics stack">
      <dl>
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt class="muted">{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <table>
        <caption>{t.spread}</caption>
        <tbody>
          {guesses.map((wins, row) => (
            <tr key={row}>
              <th scope="row">{row + 1}</th>
              <td>
                <span style={{ "--share": wins / Math.max(1, ...guesses) }}>{formatNumber(wins)}</span>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Asks only when pressed, since a whole class may finish at once. */
export function StatisticsButton() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t.open}</Button>
      {open && (
        <Dialog title={t.heading} onClose={() => setOpen(false)}>
          <OwnStatistics />
        </Dialog>
      )}
    </>
  );
}

function OwnStatistics() {
  const profile = useLoad(() => body(api.GET("/api/players/me")), []);
  return <Loaded load={profile}>{({ wordle }) => <Statistics totals={wordle} />}</Loaded>;
}
