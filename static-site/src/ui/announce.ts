const LINGER_MS = 7000;

/** Tells a screen reader what just happened. Each sentence is a new node, so a repeated one is read again. */
export function announce(sentence: string): void {
  // A modal dialog silences the rest of the page, so it has a live region of its own.
  for (const region of document.querySelectorAll("#announcer, .dialog-announcer")) {
    const line = document.createElement("p");
    line.textContent = sentence;
    region.append(line);
    setTimeout(() => line.remove(), LINGER_MS);
  }
}
