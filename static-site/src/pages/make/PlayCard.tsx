import { t } from "#text/pages/make";
import { GAMES, gameLink, nameOf } from "../../challenges/games";
import { href } from "../../i18n";
import { Button, Notice } from "../../ui";
import type { PuzzleSpec } from "./puzzle";

const LIST_GAMES = GAMES.filter((game) => game.playsLists);
const MOST_WORDS_IN_A_GAME = 50;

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
          <Button key={type} onClick={() => onPlay((id) => gameLink(type, queryOf(id, type, spec)))}>
            {nameOf(type)}
          </Button>
        ))}
        <Button
          icon="share"
          onClick={() => onPlay((id) => href(`/challenges?${queryOf(id, previewedGame(spec), spec)}`))}
        >
          {t.challenge}
        </Button>
      </div>
      {spec.entries.length > MOST_WORDS_IN_A_GAME && <Notice>{t.partOfList(MOST_WORDS_IN_A_GAME)}</Notice>}
      <small class="muted">{t.playHint}</small>
    </section>
  );
}

function previewedGame({ kind }: PuzzleSpec): string {
  return kind === "crossword" ? "crossword" : "wordsearch";
}

/** Names the previewed puzzle, for `usePreviewed`. The other kind of grid gets whatever size the words need. */
function queryOf(listId: string, game: string, spec: PuzzleSpec): string {
  const query = `list=${listId}&game=${game}&diagonal=${spec.allowDiagonal}&reverse=${spec.allowReverse}${spec.fillGaps ? "&gaps=true" : ""}`;
  if (spec.entries.length > MOST_WORDS_IN_A_GAME) return query;
  return `${query}&seed=${spec.seed}${spec.gridSize && game === previewedGame(spec) ? `&size=${spec.gridSize}` : ""}`;
}
