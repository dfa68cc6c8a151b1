import { useEffect, useMemo, useRef } from "preact/hooks";
import { isRefusal, type Load, useLoad } from "../api";
import type { Schedule } from "./schedules";

export interface Live<Value> extends Load<Value> {
  /** The last refresh got no answer, so the value may be out of date. */
  stale: boolean;
}

/**
 * Loads results and refreshes them on a schedule while the page is in view. Coming back to the page starts the schedule
 * afresh. A refresh that gets no answer leaves the last results in place.
 */
export function usePolling<Value>(
  fetchValue: () => Promise<Value>,
  inputs: unknown[],
  schedule: Schedule,
): Live<Value> {
  const load = useLoad(fetchValue, inputs);
  const refused = isRefusal(load.error);
  const last = useRef<{ value?: Value; stale: boolean }>({ stale: false });
  if (refused) last.current = { stale: false };
  else if (!load.loading) last.current = { value: load.value ?? last.current.value, stale: Boolean(load.error) };

  const shown = JSON.stringify(last.current.value);
  const changedAt = useMemo(() => Date.now(), [shown]);
  const latest = useRef(changedAt);
  latest.current = changedAt;
  const loading = useRef(false);
  loading.current = load.loading;

  useEffect(() => {
    if (refused) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let seenAt = Date.now();
    function plan(refreshes: number) {
      const pause = document.hidden ? undefined : schedule(refreshes, Date.now() - Math.max(seenAt, latest.current));
      if (pause === undefined) return;
      timer = setTimeout(() => {
        // A busy server is being asked again already.
        if (!loading.current) load.reload();
        plan(refreshes + 1);
      }, pause);
    }
    function restart() {
      clearTimeout(timer);
      seenAt = Date.now();
      plan(0);
    }
    restart();
    document.addEventListener("visibilitychange", restart);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", restart);
    };
  }, [schedule, refused]);

  return { ...load, ...last.current, error: last.current.value === undefined ? load.error : undefined };
}
