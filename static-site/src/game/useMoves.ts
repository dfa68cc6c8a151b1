import { useEffect, useMemo, useState } from "preact/hooks";
import { type ApiError, isRefusal } from "../api";

interface Stall {
  error: unknown;
  retry(): void;
}

interface Queue {
  last: Promise<unknown>;
  waiting: number;
  stall?: Stall;
}

/**
 * Sends one game's moves one at a time, in the order made. A move that gets no answer holds up those behind it until
 * it is retried, so none is lost or overtaken.
 */
export function useMoves(gameId: string | undefined, onRefusal: (refusal: ApiError) => void) {
  const queue = useMemo<Queue>(() => ({ last: Promise.resolve(), waiting: 0 }), [gameId]);
  const [, setChanges] = useState(0);
  const changed = () => setChanges((count) => count + 1);

  useEffect(() => {
    const retry = () => queue.stall?.retry();
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, [queue]);

  async function untilAnswered<Reply>(send: () => Promise<Reply>): Promise<Reply | undefined> {
    for (;;) {
      try {
        return await send();
      } catch (error) {
        if (isRefusal(error)) {
          onRefusal(error);
          return undefined;
        }
        await untilRetried(error);
      }
    }
  }

  async function untilRetried(error: unknown): Promise<void> {
    await new Promise<void>((retry) => {
      queue.stall = { error, retry: () => retry() };
      changed();
    });
    queue.stall = undefined;
    changed();
  }

  function enqueue<Reply>(send: () => Promise<Reply>): Promise<Reply | undefined> {
    queue.waiting++;
    changed();
    const reply = queue.last
      .then(() => untilAnswered(send))
      .finally(() => {
        queue.waiting--;
        changed();
      });
    queue.last = reply;
    return reply;
  }

  return { enqueue, busy: queue.waiting > 0, stall: queue.stall };
}
