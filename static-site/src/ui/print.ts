import "./print.css";

/** Prints an element by itself, in place of the page. */
export function printAlone(content: Node): void {
  const sheet = document.createElement("div");
  sheet.className = "print-sheet";
  sheet.append(content);
  document.querySelector(".print-sheet")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}
