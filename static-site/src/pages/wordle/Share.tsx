import { useState } from "preact/hooks";
import { t } from "#text/pages/wordle";
import { currentTheme } from "../../app/theme";
import { href } from "../../i18n";
import { announce, Button, Dialog, Field } from "../../ui";
import { copyText } from "../../ui/clipboard";
import { type Colour, coloursOf, MAX_ROWS, Tile } from "../../wordle";
import type { Game } from "./Board";
import page from "./page";

const SQUARES: Record<Colour, string> = { g: "🟩", y: "🟨", x: "⬛" };
const HIGH_CONTRAST_SQUARES: Record<Colour, string> = { g: "🟧", y: "🟦", x: "⬛" };

/** A button that offers the game's grid of squares, which gives away no letter. */
export function Share({ game }: { game: Game }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="copy" onClick={() => setOpen(true)}>
        {t.share}
      </Button>
      {open && (
        <Dialog title={t.share} onClose={() => setOpen(false)}>
          <Squares game={game} />
        </Dialog>
      )}
    </>
  );
}

function Squares({ game }: { game: Game }) {
  const text = textOf(game);
  const [copied, setCopied] = useState<boolean>();

  async function copy() {
    const done = await copyText(text);
    setCopied(done);
    announce(done ? t.copied : t.copyByHand);
  }

  // Sharing rejects when the player closes the system's sheet, which is no failure.
  const send = () => navigator.share({ text }).catch(() => undefined);

  return (
    <>
      {/* Drawn with tiles, as not every system has a font for the squares in the text. */}
      <div class="wordle-squares">
        <strong>{headline(game)}</strong>
        {game.rows.map((row, index) => (
          <span key={index} class="guess-row small">
            {coloursOf(row).map((colour, place) => (
              <Tile key={place} colour={colour} />
            ))}
          </span>
        ))}
      </div>
      {copied === false && (
        <Field label={t.copyByHand}>
          <textarea readOnly rows={5} value={text} onFocus={(event) => event.currentTarget.select()} />
        </Field>
      )}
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

function headline({ rows, won, hard_mode, hints }: Game): string {
  const tally = `${won ? rows.length : "X"}/${MAX_ROWS}${hard_mode ? "*" : ""}`;
  return `Wordyard · ${page.title} ${tally}${hints.length > 0 ? ` · ${t.hintsUsed(hints.length)}` : ""}`;
}

function textOf(game: Game): string {
  const squares = currentTheme() === "contrast" ? HIGH_CONTRAST_SQUARES : SQUARES;
  const grid = game.rows.map(({ result }) => result.replace(/./g, (colour) => squares[colour as Colour]));
  const path = game.challenge_id ? `${page.path}?game_id=${game.challenge_id}` : page.path;
  return [headline(game), "", ...grid, "", location.origin + href(path, game.language)].join("\n");
}
