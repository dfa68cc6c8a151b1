import "./lobby.css";
import type { ComponentChildren } from "preact";
import { t } from "#text/game";
import type { Page } from "../app/page";
import { Button, ErrorNotice, Loading } from "../ui";
import { onDemand } from "../ui/onDemand";
import { Rules } from "./Rules";
import type { Session } from "./useGame";

const Invitation = onDemand(async () => (await import("../challenges/Invitation")).Invitation);

export interface LobbyProps<Game> {
  page: Page;
  session: Session<Game>;
  /** The rules, one to an item. They stand beside the setup, and behind the help button in play. */
  howToPlay: ComponentChildren[];
  /** The options of a new game: a `SetupForm`. */
  setup: ComponentChildren;
}

/** What a game's page shows until there is a board: its setup or an invitation, beside the rules. */
export function Lobby<Game>({ page, session, setup, howToPlay }: LobbyProps<Game>) {
  const { stage, challengeId, failure } = session;
  if (stage === "opening" && !failure) return <Loading />;
  return (
    <div class="game-lobby">
      <header>
        {page.card && <page.card.Art />}
        <div>
          <h1 tabIndex={-1}>{page.title}</h1>
          <p>{page.card?.blurb}</p>
        </div>
      </header>
      <div class="card stack">
        <ErrorNotice error={failure?.error} onRetry={failure?.retry} />
        {stage === "opening" && <Button onClick={session.playAgain}>{t.newGame}</Button>}
        {stage === "joining" && challengeId && <Invitation key={challengeId} page={page} challengeId={challengeId} />}
        {stage === "setup" && setup}
      </div>
      <section class="stack">
        <h2>{t.howToPlay}</h2>
        <Rules rules={howToPlay} />
      </section>
    </div>
  );
}
