import { useEffect, useState } from "preact/hooks";
import { t as shared } from "#text/challenges";
import { t } from "#text/pupil";
import { api, at, body, useAction } from "../api";
import { ErrorNotice, Loading, Notice } from "../ui";
import { LOBBY_POLL_MS } from "./schedules";

/** A tab that was left waiting stops asking. */
const LONGEST_WAIT_MS = 30 * 60_000;

const pause = (ms: number) => new Promise((resume) => setTimeout(resume, ms));

/** Waits for a live lesson's start. The server says how long is left, so no pupil's own clock matters. */
export function WaitingRoom({ challengeId, onStart }: { challengeId: string; onStart(): Promise<void> }) {
  const [stage, setStage] = useState<"waiting" | "starting" | "closed" | "gaveUp">("waiting");
  const [attempt, setAttempt] = useState(0);
  const waiting = useAction();

  useEffect(() => {
    let left = false;
    setStage("waiting");
    waiting.run(async () => {
      for (let waited = 0; !left; waited += LOBBY_POLL_MS) {
        const { startsInMs, closed } = await body(api.GET("/api/challenges/{id}/lobby", at(challengeId)));
        if (closed || waited > LONGEST_WAIT_MS) return setStage(closed ? "closed" : "gaveUp");
        if (startsInMs !== undefined) setStage("starting");
        await pause(startsInMs ?? LOBBY_POLL_MS);
        if (startsInMs !== undefined && !left) return onStart();
      }
    });
    return () => {
      left = true;
    };
  }, [attempt]);

  if (waiting.error) return <ErrorNotice error={waiting.error} onRetry={() => setAttempt(attempt + 1)} />;
  if (stage === "closed" || stage === "gaveUp")
    return <Notice>{stage === "closed" ? shared.closed : t.waitedLong}</Notice>;
  return <Loading label={t[stage]} />;
}
