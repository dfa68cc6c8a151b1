import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "#text/pages/me";
import { t as statistics } from "#text/wordleStatistics";
import { useAction } from "../../api";
import { GameList } from "../../challenges/GameList";
import { gameLink, subtitleOf } from "../../challenges/games";
import { formatDate, formatDuration, formatNumber } from "../../i18n";
import { Button, ErrorNotice, Icon } from "../../ui";
import { Statistics } from "../../wordle/Statistics";
import { Chart } from "./Chart";
import { loadProfile, type PlayedGame, type Profile } from "./profile";

const STEP = 10;

export function Record({ profile }: { profile: Profile }) {
  const { anyGame, dailyPuzzle } = profile.streaks;
  return (
    <>
      <dl class="me-figures">
        <Figure hue="mint" label={t.played} value={profile.played} note={t.finished(profile.finished)} />
        <Figure hue="amber" label={t.streak} value={anyGame.current} note={t.longest(anyGame.longest)} />
        <Figure hue="lilac" label={t.dailyStreak} value={dailyPuzzle.current} note={t.longest(dailyPuzzle.longest)} />
      </dl>
      <div class="me-columns">
        <div class="me-column">
          <Games title={t.resume} games={profile.resume} />
          <Chart history={profile.history} />
          {profile.wordle.played > 0 && (
            <section class="stack">
              <h2>{statistics.heading}</h2>
              <Statistics totals={profile.wordle} />
            </section>
          )}
          <Games title={t.highScores} games={profile.highScores} />
        </div>
        <History profile={profile} />
      </div>
    </>
  );
}

function Figure({ hue, label, value, note }: { hue: string; label: string; value: number; note: string }) {
  return (
    <div class={`hue-${hue}`}>
      <dt>{label}</dt>
      <dd>
        <b>{formatNumber(value)}</b> <small>{note}</small>
      </dd>
    </div>
  );
}

function History({ profile }: { profile: Profile }) {
  const [{ history, next }, setKnown] = useState<Pick<Profile, "history" | "next">>(profile);
  const [shown, setShown] = useState(STEP);
  const fetching = useAction();

  async function showMore() {
    if (next && shown * 2 > history.length) {
      const older = await loadProfile(next);
      setKnown({ history: [...history, ...older.history], next: older.next });
    }
    setShown(shown * 2);
  }

  return (
    <Games title={t.history} games={history.slice(0, shown)}>
      <ErrorNotice error={fetching.error} />
      {(shown < history.length || next) && (
        <Button busy={fetching.busy} onClick={() => fetching.run(showMore)}>
          {t.more}
        </Button>
      )}
    </Games>
  );
}

function Games({ title, games, children }: { title: string; games: PlayedGame[]; children?: ComponentChildren }) {
  if (games.length === 0) return null;
  return (
    <section class="stack" aria-label={title}>
      <h2>{title}</h2>
      <GameList rows={games.map(rowOf)} />
      {children}
    </section>
  );
}

function dayOf(moment: string): string {
  const thisYear = new Date(moment).getFullYear() === new Date().getFullYear();
  return formatDate(moment, { day: "numeric", month: "short", year: thisYear ? undefined : "numeric" });
}

function rowOf(game: PlayedGame) {
  const { id, type, status, score, seconds } = game;
  const ending = status === "finished" ? formatDuration(seconds ?? 0) : t.status[status];
  return {
    type,
    link: gameLink(type, `id=${id}`),
    title: subtitleOf(game),
    note: [dayOf(game.startedAt), ending, !game.ranked && t.unranked].filter(Boolean).join(" · "),
    aside:
      score === undefined ? (
        <Icon name="right" />
      ) : (
        <b>
          <span class="visually-hidden">{t.score} </span>
          {formatNumber(score)}
        </b>
      ),
  };
}
