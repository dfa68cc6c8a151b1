import { useLayoutEffect } from "preact/hooks";
import type { Language } from "../i18n";
import { letterOf } from "./layouts";

export type Arrow = "left" | "right" | "up" | "down";

/** What a page does with keys. The same object serves `useKeys` and `Keyboard`. */
export interface KeyHandlers {
  /** The alphabet of the game. Without one, any letter is passed on. */
  language?: Language;
  disabled?: boolean;
  /** `typed` is the key's own character, for a page whose language has capitals of its own. */
  onLetter(letter: string, typed?: string): void;
  onEnter?(): void;
  onBackspace?(): void;
  onArrow?(arrow: Arrow): void;
}

const ARROWS: Record<string, Arrow> = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down" };
const TEXT_FIELDS = "input:not([type=checkbox], [type=radio]), textarea, select, dialog";
const PRESSABLE = "button, a, summary, input";

/** Listens to the physical keyboard. Shortcuts, and keys meant for a field, a button or a dialog, are left alone. */
export function useKeys(handlers: KeyHandlers): void {
  useLayoutEffect(() => {
    if (handlers.disabled) return;
    function onKeyDown(event: KeyboardEvent) {
      const action = actionFor(event, handlers);
      if (!action) return;
      event.preventDefault();
      action();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

function actionFor(event: KeyboardEvent, { language, onLetter, onEnter, onBackspace, onArrow }: KeyHandlers) {
  const within = (selector: string) => event.target instanceof Element && event.target.closest(selector) !== null;
  if (event.defaultPrevented || isShortcut(event) || within(TEXT_FIELDS)) return undefined;
  if (event.key === "Enter") return within(PRESSABLE) || event.repeat ? undefined : onEnter;
  if (event.key === "Backspace") return onBackspace;

  const arrow = ARROWS[event.key];
  if (arrow) return onArrow && !within("input") ? () => onArrow(arrow) : undefined;
  const letter = letterOf(event, language);
  return letter ? () => onLetter(letter, event.key) : undefined;
}

// AltGr types letters on many layouts, and Windows reports it as Ctrl and Alt.
export function isShortcut(event: KeyboardEvent): boolean {
  return event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
}
