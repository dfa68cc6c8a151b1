import { t } from "#text/pages/recall";
import { withOtherTermNamed } from "../../game/otherTerm";
import { Picture } from "../../pictures/Picture";
import { TermOrigin } from "../../study/TermOrigin";
import { Icon } from "../../ui";
import { type Game, isWon } from "./kind";
import { NearMiss } from "./NearMiss";

/** The latest first while the game is on, so that it stands under the open card. */
export function DoneCards({ game }: { game: Game }) {
  if (game.done.length === 0) return null;
  return (
    <ol class="recall-done" aria-label={t.done}>
      {(game.open ? [...game.done].reverse() : game.done).map((card) => (
        <li key={card.term} class={isWon(card) ? "won" : "lost"}>
          <Icon name={isWon(card) ? "check" : "close"} />
          <div>
            <h3 dir="auto" lang={game.word_language}>
              {card.term}
            </h3>
            <p dir="auto">
              <Picture id={card.picture} /> {withOtherTermNamed(card.definition)}
            </p>
            <small class="muted">
              {t.results[card.result ?? "unplayed"]}
              {!isWon(card) && card.tries.at(-1) && (
                <> · {card.near_miss ? <NearMiss miss={card.near_miss} /> : <s>{card.tries.at(-1)}</s>}</>
              )}
            </small>
            <TermOrigin gameId={game.id} term={card.term} documentIds={game.document_ids} />
          </div>
        </li>
      ))}
    </ol>
  );
}
