import "./keepCode.css";
import { useEffect } from "preact/hooks";
import { t } from "#text/keepCode";
import { savedToken } from "../api";
import { href } from "../i18n";
import { Button, Notice, useRemembered } from "../ui";
import { download } from "../ui/download";
import { printAlone } from "../ui/print";
import { CODE_KEPT, linkWithCode } from "./memory";

/** Shown to someone who owns a list, a challenge or a class, until they have a copy of their code. */
export function KeepCode() {
  const [kept, setKept] = useRemembered(CODE_KEPT, false);
  // Firefox asks the user, so this waits until there is something to lose. Plain HTTP has no navigator.storage.
  useEffect(() => void navigator.storage?.persist?.(), []);
  const token = savedToken();
  if (kept || !token) return null;
  return (
    <Notice tone="warning">
      <div class="stack">
        <p>
          <strong>{t.heading}</strong> {t.why}
        </p>
        <SaveCode token={token} onSaved={() => setKept(true)} />
      </div>
    </Notice>
  );
}

/** Buttons that put the code in a file or on paper. */
export function SaveCode({ token, onSaved }: { token: string; onSaved(): void }) {
  const lines = [t.sheetHeading, token, t.howToUse(location.origin + href("/me")), linkWithCode(token), t.secret];

  function saveFile() {
    download(new Blob([`${lines.join("\n\n")}\n`], { type: "text/plain" }), "wordyard-code.txt");
    onSaved();
  }

  function printSheet() {
    const sheet = document.createElement("pre");
    sheet.className = "code-sheet";
    sheet.textContent = lines.join("\n\n");
    printAlone(sheet);
    onSaved();
  }

  return (
    <div class="row">
      <Button icon="download" onClick={saveFile}>
        {t.download}
      </Button>
      <Button onClick={printSheet}>{t.print}</Button>
    </div>
  );
}
