/** Shakes an element to say "no", unless the player has asked for less motion. */
export function shake(element: Element | null | undefined): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  element?.animate({ translate: ["0", "-6px", "6px", "-4px", "4px", "0"] }, 320);
}
