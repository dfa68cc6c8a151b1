import { t } from "#text/pages/crossword";
import { capitalized } from "../../i18n";
import { Picture } from "../../pictures/Picture";
import { Icon } from "../../ui";
import { type Clue, DIRECTIONS, type Game, textOf } from "./clues";

interface Props {
  game: Game;
  current: Clue | undefined;
  isWrong(clue: Clue): boolean;
  onPick(clue: Clue): void;
}

export function ClueLists({ game, current, isWrong, onPick }: Props) {
  const { clues } = game;
  const mixed = clues.some((clue) => clue.added);

  function item(clue: Clue) {
    const verdict = clue.solved ? "solved" : isWrong(clue) ? "wrong" : undefined;
    const content = (
      <>
        <b>{clue.number}</b>
        <span>
          {mixed && !clue.added && "★ "}
          <Picture id={clue.picture} /> <bdi>{textOf(clue)}</bdi>{" "}
          {clue.answer && (
            <strong lang={game.word_language} dir="auto">
              {clue.answer}
            </strong>
          )}
          {verdict && <span class="visually-hidden">, {t[verdict]}</span>}
        </span>
        {verdict && <Icon name={clue.solved ? "check" : "close"} />}
      </>
    );
    return (
      <li key={clue.number} class={verdict}>
        {current ? (
          <button type="button" aria-current={clue === current} onClick={() => onPick(clue)}>
            {content}
          </button>
        ) : (
          <div>{content}</div>
        )}
      </li>
    );
  }

  return (
    <section class="crossword-lists card">
      <header>
        <h2>{capitalized(game.category)}</h2>
        <p class="muted">{t.progress(clues.filter((clue) => clue.solved).length, clues.length)}</p>
        {mixed && <p class="muted">{t.ownWords}</p>}
        {game.credit && <p class="muted crossword-notes">{game.credit}</p>}
        {game.notes && <p class="crossword-notes">{game.notes}</p>}
      </header>
      {DIRECTIONS.filter((direction) => clues.some((clue) => clue.direction === direction)).map((direction) => (
        <div key={direction}>
          <h3>{t.headings[direction]}</h3>
          <ul>{clues.filter((clue) => clue.direction === direction).map(item)}</ul>
        </div>
      ))}
    </section>
  );
}
