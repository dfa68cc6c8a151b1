import type { TargetedKeyboardEvent } from "preact";
import type { Language } from "../i18n";
import { isInAlphabet, letterOf } from "./layouts";
import { isShortcut } from "./useKeys";

/** For a text field's `keydown`: a key of another layout types the language's letter in the same place. */
export function typeInField(event: TargetedKeyboardEvent<HTMLInputElement>, language: Language): void {
  const letter = letterOf(event, language);
  if (!letter || isInAlphabet(event.key, language) || isShortcut(event) || event.isComposing) return;
  event.preventDefault();

  const field = event.currentTarget;
  const [start, end] = [field.selectionStart ?? 0, field.selectionEnd ?? 0];
  if (field.readOnly || (start === end && field.value.length === field.maxLength)) return;
  field.setRangeText(letter, start, end, "end");
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertText", data: letter }));
}
