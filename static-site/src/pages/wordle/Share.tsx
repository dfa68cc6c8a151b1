import { useRef, useState } from "preact/hooks";
import { currentTheme } from "../../app/theme";
import { href } from "../../i18n";
import { announce, Button, Dialog } from "../../ui";
import { type Colour, coloursOf, MAX_ROWS } from "../../wordle";
import type { Game } from "./Board";
import { t } from "./messages";
import page from "./page";

const SQUARES: Record<Colour, string> = { g: "🟩", y: "🟨", x: "⬛" };
const HIGH_CONTRAST_SQUARES: Record<Colour, string> = { g: "🟧", y: "🟦", x: "⬛" };

/** A button that offers the game's grid of squares, which gives away no letter. */
export function Share({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="share" onClick={() => setOpen(true)}>
        {t.share}
      </Button>
      {open && (
        <Dialog title={t.share} onClose={() => setOpen(false)}>
          <Squares text={squaresOf(game)} />
        </Dialog>
      )}
    </>
  );
}

function Squares({ text }: { text: string }) {
  const preview = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState<boolean>();

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(true);
      announce(t.copied);
    } catch {
      // There is no clipboard on plain HTTP, or in a frame that was not given it.
      if (preview.current) getSelection()?.selectAllChildren(preview.current);
      setCopied(false);
    }
  }

  // Sharing rejects when the player closes the system's sheet, which is no failure.
  const send = () => navigator.share({ text }).catch(() => undefined);

  return (
    <>
      <pre ref={preview} class="wordle-squares">
        {text}
      </pre>
      {copied === false && <p role="alert">{t.copyByHand}</p>}
      <div class="row">
        <Button variant="primary" icon={copied ? "check" : "copy"} onClick={copy}>
          {copied ? t.copied : t.copy}
        </Button>
        {"share" in navigator && (
          <Button icon="share" onClick={send}>
            {t.send}
          </Button>
        )}
      </div>
    </>
  );
}

function squaresOf({ rows, won, hard_mode, hints, language, challenge_id }: Game): string {
  const squares = currentTheme() === "contrast" ? HIGH_CONTRAST_SQUARES : SQUARES;
  const tally = `${won ? rows.length : "X"}/${MAX_ROWS}${hard_mode ? "*" : ""} ${"💡".repeat(hints.length)}`.trim();
  const grid = rows.map((row) =>
    coloursOf(row)
      .map((colour) => squares[colour])
      .join(""),
  );
  const link = location.origin + href(challenge_id ? `${page.path}?game_id=${challenge_id}` : page.path, language);
  return [`Wordyard · ${page.title} ${tally}`, "", ...grid, "", link].join("\n");
}
