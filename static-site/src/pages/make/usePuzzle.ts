import { useRef } from "preact/hooks";
import { type Load, useLoad } from "../../api";
import { type Puzzle, type PuzzleSpec, previewOf } from "./puzzle";

/** Longer than a slow typist takes to find a key. */
const TYPING_PAUSE_MS = 3000;
/** Lets a few quick clicks count as one. */
const SETTLING_MS = 300;

/**
 * The preview of a spec, asked for once a word is finished. Editing a clue leaves the grid as it is. One request runs
 * at a time, and the last is never repeated.
 */
export function usePuzzle(spec: PuzzleSpec, typing: boolean): Load<Puzzle | null> {
  const bare = { ...spec, entries: spec.entries.map(({ term, answer }) => ({ term, answer, definition: "" })) };
  const question = JSON.stringify(bare);
  const last = useRef<{ question: string; reply: Promise<Puzzle> }>(undefined);
  return useLoad(
    async (stale) => {
      if (bare.entries.length === 0) return null;
      if (last.current?.question === question) return last.current.reply;
      await new Promise((resume) => setTimeout(resume, typing ? TYPING_PAUSE_MS : SETTLING_MS));
      await Promise.allSettled([last.current?.reply]);
      stale.throwIfAborted();
      const reply = previewOf(bare);
      last.current = { question, reply };
      reply.catch(() => {
        last.current = undefined;
      });
      return reply;
    },
    [question, typing],
  );
}
