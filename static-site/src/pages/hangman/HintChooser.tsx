import { t } from "#text/pages/hangman";
import { Button, Dialog } from "../../ui";
import type { Round } from "./kind";
import { slotsOf } from "./Slots";

interface Props {
  round: Round;
  rightToLeft?: boolean;
  /** Without a position, the server picks one. */
  onChoose(position?: number): void;
  onClose(): void;
}

export function HintChooser({ round, rightToLeft, onChoose, onClose }: Props) {
  return (
    <Dialog title={t.whichLetter} onClose={onClose}>
      <div class="hangman-choice" dir={rightToLeft ? "rtl" : undefined}>
        {slotsOf(round).map(({ state, glyph }, position) =>
          state === "hidden" ? (
            <Button key={position} aria-label={t.letterNumber(position + 1)} onClick={() => onChoose(position)}>
              ?
            </Button>
          ) : (
            <b key={position}>{glyph}</b>
          ),
        )}
      </div>
      <Button variant="primary" autofocus onClick={() => onChoose()}>
        {t.anyLetter}
      </Button>
    </Dialog>
  );
}
