import { useEffect, useState } from "preact/hooks";
import { t } from "#text/game";
import { serverNow } from "../api";
import { formatDuration } from "../i18n";
import { Icon } from "../ui";
import type { Progress } from "./kinds";

/** The time since the game began, or the time that it took. */
export function elapsed({ startedAt = "", completedAt }: Progress): string {
  const end = completedAt ? Date.parse(completedAt) : serverNow();
  return formatDuration((end - Date.parse(startedAt)) / 1000);
}

export function Timer({ progress }: { progress: Progress }) {
  const [shown, setShown] = useState(() => elapsed(progress));
  useEffect(() => {
    const update = () => setShown(elapsed(progress));
    update();
    if (progress.over) return;
    const ticking = setInterval(update, 250);
    return () => clearInterval(ticking);
  }, [progress.startedAt, progress.completedAt, progress.over]);
  return (
    <span class="game-timer" role="timer" aria-label={t.time}>
      <Icon name="clock" />
      {shown}
    </span>
  );
}
