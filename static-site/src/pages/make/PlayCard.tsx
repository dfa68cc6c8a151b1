import { t } from "#text/pages/make";
import { GAMES, gameLink, nameOf } from "../../challenges/games";
import { href } from "../../i18n";
import { Button } from "../../ui";
import type { PuzzleSpec } from "./puzzle";

const LIST_GAMES = GAMES.filter((game) => game.playsLists);

interface Props {
  spec: PuzzleSpec;
  /** `linkTo` gives the address to go to once the list is saved and has an id. */
  onPlay(linkTo: (listId: string) => string): void;
}

/** The ways to play the list on a screen. */
export function PlayCard({ spec, onPlay }: Props) {
  return (
    <section class="card stack" aria-labelledby="make-play">
      <h2 id="make-play">{t.play}</h2>
      <div class="make-games">
        {LIST_GAMES.map(({ type }) => (
          <Button key={type} onClick={() => onPlay((id) => gameLink(type, `list=${id}`))}>
            {nameOf(type)}
          </Button>
        ))}
        <Button icon="share" onClick={() => onPlay((id) => challengeLink(id, spec))}>
          {t.challenge}
        </Button>
      </div>
      <small class="muted">{t.playHint}</small>
    </section>
  );
}

/** The class is offered the kind of puzzle that the preview shows. */
function challengeLink(listId: string, { kind, allowDiagonal, allowReverse }: PuzzleSpec): string {
  const game = kind === "crossword" ? "crossword" : "wordsearch";
  return href(`/challenges?list=${listId}&game=${game}&diagonal=${allowDiagonal}&reverse=${allowReverse}`);
}
