import { useLayoutEffect, useState } from "preact/hooks";
import { announce } from "./announce";

const SHORTEST_MS = 2000;
const MS_PER_CHARACTER = 50;

let show: (sentence: string) => void = () => {};

/** Flashes a short sentence over the page, and announces it. */
export function toast(sentence: string): void {
  announce(sentence);
  show(sentence);
}

/** Where toasts appear. The shell mounts it once. */
export function Toasts() {
  const [current, setCurrent] = useState<{ sentence: string; shownAt: number }>();
  useLayoutEffect(() => {
    show = (sentence) => setCurrent({ sentence, shownAt: performance.now() });
    if (!current) return;
    const timer = setTimeout(() => setCurrent(undefined), SHORTEST_MS + MS_PER_CHARACTER * current.sentence.length);
    return () => clearTimeout(timer);
  }, [current]);
  return current ? (
    <p key={current.shownAt} ref={raise} popover="manual" class="toast" aria-hidden="true">
      {current.sentence}
    </p>
  ) : null;
}

/** Only a popover can stand above a modal dialog. */
function raise(element: HTMLElement | null): void {
  element?.showPopover?.();
}
