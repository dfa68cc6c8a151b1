import { useEffect, useRef } from "preact/hooks";
import { isRefusal, type Load, useLoad } from "../api";

const REFRESH_MS = 10_000;
const INDEX_LAG_MS = 1500;

export interface Live<Value> extends Load<Value> {
  /** The last refresh got no answer, so the value may be out of date. */
  stale: boolean;
}

/**
 * Loads results and keeps them fresh while the page is in view: soon once, since their index lags a moment, and then
 * steadily. A refresh that gets no answer leaves the last results in place.
 */
export function usePolling<Value>(fetchValue: () => Promise<Value>, inputs: unknown[], wanted = true): Live<Value> {
  const load = useLoad(fetchValue, inputs);
  const refused = isRefusal(load.error);
  const last = useRef<{ value?: Value; stale: boolean }>({ stale: false });
  if (refused) last.current = { stale: false };
  else if (!load.loading) last.current = { value: load.value ?? last.current.value, stale: Boolean(load.error) };

  useEffect(() => {
    if (!wanted || refused) return;
    const refresh = () => document.hidden || load.reload();
    const soon = setTimeout(refresh, INDEX_LAG_MS);
    const steadily = setInterval(refresh, REFRESH_MS);
    return () => {
      clearTimeout(soon);
      clearInterval(steadily);
    };
  }, [wanted, refused]);

  return { ...load, ...last.current, error: last.current.value === undefined ? load.error : undefined };
}
