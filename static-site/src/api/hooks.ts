import { useEffect, useRef, useState } from "preact/hooks";

export interface Load<Value> {
  /** The latest value. It stays while the next one loads, so a preview does not flicker. */
  value: Value | undefined;
  error: unknown;
  loading: boolean;
  reload(): void;
}

/** Loads a value, and again whenever an input changes. An answer to an older question is dropped. */
export function useLoad<Value>(load: (signal: AbortSignal) => Promise<Value>, inputs: unknown[]): Load<Value> {
  const [state, setState] = useState<{ value?: Value; error?: unknown; loading: boolean }>({ loading: true });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const stale = new AbortController();
    setState(({ value }) => ({ value, loading: true }));
    load(stale.signal).then(
      (value) => stale.signal.aborted || setState({ value, loading: false }),
      (error: unknown) => stale.signal.aborted || setState({ error, loading: false }),
    );
    return () => stale.abort();
  }, [...inputs, attempt]);

  const reload = () => setAttempt((made) => made + 1);
  return { value: state.value, error: state.error, loading: state.loading, reload };
}

export interface Action {
  /** Resolves to nothing when the work fails; `error` then says why. */
  run<Result>(work: () => Promise<Result>): Promise<Result | undefined>;
  busy: boolean;
  error: unknown;
  retry(): void;
}

/** The state of a request that a button starts, such as deleting. Retry repeats it exactly, so a form needs `useSubmit`. */
export function useAction(): Action {
  const [state, setState] = useState<{ busy: boolean; error?: unknown; again?: () => void }>({ busy: false });

  async function run<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    setState({ busy: true });
    try {
      const result = await work();
      setState({ busy: false });
      return result;
    } catch (error) {
      setState({ busy: false, error, again: () => run(work) });
      return undefined;
    }
  }

  return { run, busy: state.busy, error: state.error, retry: () => state.again?.() };
}

/** As `useAction`, for work that reads what the player can edit. Retry does it with what is on the page by then. */
export function useSubmit<Args extends unknown[]>(work: (...args: Args) => Promise<unknown>) {
  const action = useAction();
  const latest = useRef(work);
  latest.current = work;
  return { ...action, run: (...args: Args) => action.run(() => latest.current(...args)) };
}
