import { t } from "#text/challenges";
import { formatDuration, formatNumber } from "../i18n";
import type { Standings } from "./standings";

export function Leaderboard({ standings }: { standings: Standings }) {
  const { leaderboard, hideLeaderboard, yours } = standings;
  if (leaderboard.length === 0) return <p class="muted">{hideLeaderboard && !yours ? t.hidden : t.nobodyYet}</p>;
  return (
    <table class="table challenge-leaders">
      <caption>{t.topFive}</caption>
      <thead>
        <tr>
          <th scope="col">
            <span class="visually-hidden">{t.place}</span>
          </th>
          <th scope="col">{t.name}</th>
          <th scope="col">{t.score}</th>
          <th scope="col">{t.time}</th>
        </tr>
      </thead>
      <tbody>
        {leaderboard.map(({ name, score, seconds, you }, index) => (
          <tr key={index} class={you ? "own" : undefined}>
            <td>
              <b>{index + 1}</b>
            </td>
            <th scope="row">
              <bdi>{name}</bdi> {you && <small>({t.you})</small>}
            </th>
            <td>{formatNumber(score)}</td>
            <td>{formatDuration(seconds)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
