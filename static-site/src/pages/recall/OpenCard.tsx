import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "#text/pages/recall";
import type { Schemas } from "../../api";
import { guess, hint, type Session } from "../../game";
import { withOtherTermNamed } from "../../game/otherTerm";
import { MissingKeys } from "../../keyboard";
import { Picture } from "../../pictures/Picture";
import { announce, Button, Field, Icon } from "../../ui";
import { Dictation } from "./Dictation";
import { type DoneCard, type Game, isWon, languageOf } from "./kind";
import { describeMiss, NearMiss } from "./NearMiss";

interface Props {
  game: Game;
  card: Schemas["RecallOpenCard"];
  session: Session<Game>;
}

const answerOf = ({ mode }: Game, card: DoneCard) => (mode === "reverse" ? card.definition : card.term);
const verdictOf = (game: Game, card: DoneCard) => (isWon(card) ? t.right : t.itWas)(answerOf(game, card));

export function OpenCard({ game, card, session }: Props) {
  const index = game.done.length;
  const [typed, setTyped] = useState("");
  const form = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const last = game.done.at(-1);
  const inListLanguage = game.mode !== "reverse";

  // The choices and the field take each other's place, and the focus with them. It stays off the first choice, which a second Enter would pick.
  const shown = useRef(false);
  useLayoutEffect(() => {
    if (shown.current) form.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus({ preventScroll: true });
    shown.current = true;
  }, [index, Boolean(card.choices)]);

  async function answer(move: { answer: string } | { pass: true }) {
    if (session.busy) return;
    const next = await session.move<Game>(guess({ card: index, ...move }));
    const done = next?.done[index];
    if (!next) return;
    if (done) setTyped("");
    announce(
      done
        ? `${verdictOf(next, done)} ${withOtherTermNamed(next.open?.prompt ?? "")}`
        : next.open?.near_miss
          ? describeMiss(next.open.near_miss)
          : "",
    );
  }

  function insert(letter: string) {
    const input = field.current;
    if (!input) return;
    input.setRangeText(
      letter.toLocaleLowerCase(game.word_language),
      input.selectionStart ?? 0,
      input.selectionEnd ?? 0,
      "end",
    );
    setTyped(input.value);
  }

  return (
    <form
      ref={form}
      class="card stack recall-card"
      onSubmit={(event) => {
        event.preventDefault();
        if (typed.trim()) answer({ answer: typed });
      }}
    >
      <div class="recall-steps">
        <h2>{t.cardOf(index + 1, game.card_count)}</h2>
        <progress aria-hidden="true" max={game.card_count} value={index} />
      </div>
      <p class={`recall-verdict ${last && isWon(last) ? "won" : "lost"}`}>
        {card.near_miss ? (
          <>
            {card.near_miss.check_accent ? t.checkAccent : t.nearly} <NearMiss miss={card.near_miss} />
          </>
        ) : (
          last && (
            <>
              <Icon name={isWon(last) ? "check" : "close"} /> {verdictOf(game, last)}
            </>
          )
        )}
      </p>
      {card.say && <Dictation word={card.say} language={languageOf(game)} />}
      <p
        class="recall-prompt"
        data-clue={card.prompt}
        dir="auto"
        lang={inListLanguage ? undefined : game.word_language}
      >
        <Picture large id={card.picture} />
        {withOtherTermNamed(card.prompt)}
      </p>
      {card.choices ? (
        <fieldset class="recall-choices" aria-label={t.choices} tabIndex={-1} data-autofocus>
          {card.choices.map((choice) => (
            <Button
              key={`${index} ${choice}`}
              dir="auto"
              onClick={(event) => event.detail < 2 && answer({ answer: choice })}
            >
              {choice}
            </Button>
          ))}
        </fieldset>
      ) : (
        <div class="recall-answer">
          <Field label={t.answer}>
            <input
              ref={field}
              data-autofocus
              dir="auto"
              lang={inListLanguage ? game.word_language : undefined}
              maxLength={200}
              autocomplete="off"
              autocapitalize="none"
              autocorrect="off"
              spellcheck={false}
              value={typed}
              onInput={(event) => setTyped(event.currentTarget.value)}
            />
          </Field>
          <Button type="submit" variant="primary">
            {t.check}
          </Button>
          {inListLanguage && (
            <MissingKeys alphabet={game.alphabet} rightToLeft={game.right_to_left} onLetter={insert} />
          )}
        </div>
      )}
      <div class="row">
        <Button variant="quiet" onClick={(event) => event.detail < 2 && answer({ pass: true })}>
          {t.pass}
        </Button>
        {card.has_hint && (
          <Button variant="quiet" icon="hint" onClick={() => session.busy || session.move(hint({ card: index }))}>
            {t.showChoices}
          </Button>
        )}
      </div>
    </form>
  );
}
