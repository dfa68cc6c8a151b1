const LINGER_MS = 7000;

/** Tells a screen reader what just happened. Each sentence is a new node, so a repeated one is read again. */
export function announce(sentence: string): void {
  const line = document.createElement("p");
  line.textContent = sentence;
  document.getElementById("announcer")?.append(line);
  setTimeout(() => line.remove(), LINGER_MS);
}
