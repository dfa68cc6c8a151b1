import type { ComponentChildren } from "preact";
import { t } from "#text/game";
import { Button } from "../ui";

interface Props {
  busy: boolean;
  onStart(): void;
  children?: ComponentChildren;
}

/** A game's options above its New Game button. */
export function SetupForm({ busy, onStart, children }: Props) {
  return (
    <form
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
