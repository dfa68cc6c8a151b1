import { useRef, useState } from "preact/hooks";

/** A reply that takes longer than this is no longer worth typing ahead of. */
const SLOW_MS = 3000;

/**
 * The letters that wait for their verdict. A fast typist's letters queue, but a slow or lost connection keeps only the
 * one already sent: the others were pressed blind, and could lose the round when it returns.
 */
export function usePressedKeys() {
  const pressed = useRef(new Set<string>()).current;
  const [slow, setSlow] = useState(false);
  const [, setChanges] = useState(0);

  function keepOnly(letter: string) {
    pressed.clear();
    pressed.add(letter);
    setSlow(true);
  }

  return {
    letters: [...pressed],
    slow,

    /** Shows the letter as pressed until `queue` is done. */
    async press(letter: string, queue: () => Promise<void>) {
      if (pressed.has(letter)) return;
      pressed.add(letter);
      setChanges((count) => count + 1);
      await queue();
      pressed.delete(letter);
      setChanges((count) => count + 1);
    },

    /** Makes the letter's request when its turn comes, unless the letter was dropped meanwhile. */
    async send<Reply>(letter: string, request: () => Promise<Reply>): Promise<Reply | undefined> {
      if (!pressed.has(letter)) return undefined;
      const timer = setTimeout(() => keepOnly(letter), SLOW_MS);
      try {
        return await request();
      } catch (error) {
        keepOnly(letter);
        throw error;
      } finally {
        clearTimeout(timer);
        setSlow(false);
      }
    },
  };
}
