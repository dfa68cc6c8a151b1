import type { ComponentChildren } from "preact";
import { t } from "#text/game";
import { Button } from "../ui";

interface Props {
  busy: boolean;
  onStart(): void;
  children?: ComponentChildren;
}

const FORM_ID = "game-setup";

/** Starts the game with the options as they are now, which may not be those of a start that failed. */
export function resubmitSetup(): void {
  document.forms.namedItem(FORM_ID)?.requestSubmit();
}

/** A game's options above its New Game button. */
export function SetupForm({ busy, onStart, children }: Props) {
  return (
    <form
      id={FORM_ID}
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        onStart();
      }}
    >
      {children}
      <div class="game-start">
        <Button type="submit" variant="primary" busy={busy}>
          {t.newGame}
        </Button>
      </div>
    </form>
  );
}
